"""Gather the corpus steps' notes into the tables that say what became of each line."""

from collections import defaultdict
from pathlib import Path

from tirgum.corpus.record import RECORD_COLUMNS
from tirgum.corpus.trace import Note, Notes, write_trace
from tirgum.files import read_lines
from tirgum.steps import new_app, run
from tirgum.tsv import write_tsv

app = new_app(__doc__)


@app.command()
def alignment(out: Path, notes: list[Path]) -> None:
    """List the verses that were joined, moved or dropped."""
    rows = [row for path in notes for row in Notes.load(path).alignment]
    write_tsv(out, RECORD_COLUMNS, rows)


@app.command()
def lines(
    out: Path, max_length: int, notes: list[Path], segmented: list[Path] | None = None
) -> None:
    """List every dropped or changed line. Each --segmented is a DATASET/SCHEME/train.ti."""
    write_trace(out, [*map(Notes.load, notes), _unaligned(segmented or [], max_length)])


def _unaligned(segmented: list[Path], max_length: int) -> Notes:
    """The pairs that both engines leave out of word alignment."""
    from tirgum.smt.align.bitext import why_unalignable

    schemes = defaultdict(list)
    for path in segmented:
        dataset = path.parents[1]
        columns = map(read_lines, [dataset / "train.id", dataset / "train.en", path])
        for name, source, target in zip(*columns, strict=True):
            if reason := why_unalignable(source, target, max_length):
                schemes[reason, name, dataset.name].append(path.parent.name)
    return Notes(
        [Note("unaligned", *key, f"schemes: {', '.join(names)}") for key, names in schemes.items()]
    )


if __name__ == "__main__":
    run(app)
