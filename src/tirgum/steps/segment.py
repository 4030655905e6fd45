"""Learn a segmentation scheme, and cut a dataset's target side with it."""

import json
import logging
from pathlib import Path
from typing import Annotated

import typer

from tirgum.errors import TirgumError
from tirgum.files import read_lines, write_lines
from tirgum.segment import learn_segmenter, load_segmenter, save_segmenter
from tirgum.steps import new_app, run
from tirgum.steps.options import DEFAULT_TARGET, EntryOption, TargetOption

app = new_app(__doc__)
log = logging.getLogger("tirgum.steps.segment")


@app.command()
def learn(
    texts: Annotated[list[Path] | None, typer.Argument()] = None,
    *,
    out: Path,
    settings: EntryOption,
    target: TargetOption = DEFAULT_TARGET,
) -> None:
    """Learn a segmenter, from files of training tokens if its method reads text."""
    lines = (line for text in texts or [] for line in read_lines(text))
    segmenter = learn_segmenter(json.loads(settings), lines, target)
    save_segmenter(segmenter, out)
    log.info("%s: method %s", out, segmenter.method)


@app.command()
def cut(
    model: Path,
    texts: list[Path],
    out_dir: Annotated[Path, typer.Option(help="Takes each result, under its input's name.")],
) -> None:
    """Segment files of tokens."""
    outputs = [out_dir / text.name for text in texts]
    if len({path.resolve() for path in texts + outputs}) < 2 * len(texts):
        raise TirgumError(f"{out_dir}: a result would overwrite an input or another result")
    segmenter = load_segmenter(model)
    for text, out in zip(texts, outputs, strict=True):
        lines = read_lines(text)
        segmented = segmenter.segment_lines(lines)
        write_lines(out, segmented)
        before, after = (sum(len(line.split()) for line in side) for side in (lines, segmented))
        log.info("%s: %d tokens from %d", out, after, before)


if __name__ == "__main__":
    run(app)
