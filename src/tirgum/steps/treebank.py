"""Score segmentation schemes on the EES-Res treebank."""

import logging
from pathlib import Path
from typing import Annotated

import typer

from tirgum.corpus.download import fetch
from tirgum.corpus.sources import find_source
from tirgum.errors import TirgumError
from tirgum.report.formats import write_table
from tirgum.report.scores import REAL
from tirgum.report.treebank_table import treebank_table
from tirgum.segment import default_segmenter, load_segmenter
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.steps import new_app, run

BUNDLED = "(bundled)"  # the row of the segmenter that ships with Tirgum

app = new_app(__doc__)
log = logging.getLogger("tirgum.steps.treebank")


@app.command()
def score(
    segmenters: Annotated[
        list[Path] | None, typer.Argument(help="Each in a folder named for its scheme.")
    ] = None,
    *,
    out_dir: Annotated[Path, typer.Option(help="Takes the table, in each format.")],
    data: Annotated[str, typer.Option(help="What the schemes' training text is.")] = REAL,
    download: Annotated[Path | None, typer.Option(help="The treebank, if fetched.")] = None,
) -> None:
    """Write the table of these segmenters and the bundled one."""
    source = find_source("ees-res-treebank")
    treebank = read_labels(download or fetch(source))
    words = [label.word for label in treebank]
    guesses = {}
    for path in segmenters or []:
        segmenter = load_segmenter(path)
        if not segmenter.target.is_latin_tigrinya:
            raise TirgumError(
                f"{path}: the treebank is scored in transliterated Tigrinya, which this scheme "
                "does not cut; set `study: {treebank: []}`"
            )
        guesses[path.parent.name] = segmenter.analyse_all(words)
    guesses[BUNDLED] = default_segmenter().analyse_all(words)
    labelled = {label.word for label in read_labels(BUNDLED_LABELS)}
    credit = f"Data: {source.title} (hltdi/EES-Res), {source.licence}."
    write_table(out_dir, treebank_table(treebank, guesses, labelled, credit).labelled(data))
    log.info("%s: %d schemes on %d words", out_dir / "treebank.md", len(guesses), len(words))


if __name__ == "__main__":
    run(app)
