"""The corpus's two records, as tables: how verses were aligned, and what became of other lines."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from tirgum.corpus.record import RECORD_COLUMNS
from tirgum.corpus.trace import DOUBTED
from tirgum.report.table import Cell, Column, Table
from tirgum.tsv import read_rows

MOST_ROWS = 3000  # the Bible's alignment record has about 1,200

Rows = list[dict[str, str]]


def _columns(keys: Sequence[str]) -> list[Column]:
    titles = {"tigrinya": "Target", "dataset": "Only in"}
    return [
        Column(titles.get(key, key.capitalize()), 1 if key == "score" else None, key == "reason")
        for key in keys
    ]


def _counts(rows: Rows, keys: Sequence[str]) -> list[list[Cell]]:
    counts = Counter(tuple(row[key] for key in keys) for row in rows)
    return [[*group, counts[group]] for group in sorted(counts, key=lambda g: (g[0], -counts[g]))]


def alignment_tables(path: Path) -> tuple[Table, Table]:
    """The record counted by kind, and row by row."""
    rows = read_rows(path)
    kinds, keys = ["action", "reason"], RECORD_COLUMNS
    note = "Verses that paired one to one, under the same number, are not listed."
    notes = ["The score is the evidence that the two texts match."]
    if len(rows) > MOST_ROWS:
        notes += [f"These are the first {MOST_ROWS:,} of {len(rows):,} rows in corpus/{path.name}."]
    listed = [[row[key] for key in keys] for row in rows[:MOST_ROWS]]
    counted = [*_columns(kinds), Column("Passages", 0)]
    return (
        Table("alignment", "Verse alignment", counted, _counts(rows, kinds), [note]),
        Table("passages", "Each joined, moved or dropped passage", _columns(keys), listed, notes),
    )


def trace_table(path: Path) -> Table:
    kinds = ["action", "reason", "dataset"]
    columns = [*_columns(kinds), Column("Lines", 0)]
    note = (
        f"A pair from two sources is two lines. corpus/{path.name} lists every one. A line that is "
        f"{DOUBTED} looks wrong, but is in a test set that you named, so it was left as it is."
    )
    rows = _counts(read_rows(path), kinds)
    return Table("trace", "Dropped and changed lines", columns, rows, [note])
