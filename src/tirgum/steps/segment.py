"""Learn a segmentation scheme, and cut a dataset's Tigrinya with it."""

import json
import logging
from pathlib import Path
from typing import Annotated

import typer

from tirgum.errors import TirgumError
from tirgum.files import read_lines, write_lines
from tirgum.segment import learn_segmenter, load_segmenter, save_segmenter
from tirgum.steps import new_app, run

app = new_app(__doc__)
log = logging.getLogger("tirgum.steps.segment")


@app.command()
def learn(
    text: Path,
    out: Path,
    settings: Annotated[str, typer.Option(help="An entry of `segmenters`, as JSON.")],
) -> None:
    """Learn a segmenter from training tokens."""
    segmenter = learn_segmenter(json.loads(settings), read_lines(text))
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
        segmented = list(map(segmenter.segment, lines))
        write_lines(out, segmented)
        before, after = (sum(len(line.split()) for line in side) for side in (lines, segmented))
        log.info("%s: %d tokens from %d", out, after, before)


if __name__ == "__main__":
    run(app)
