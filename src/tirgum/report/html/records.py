"""The corpus's two records, as tables: how verses were aligned, and what became of other lines."""

from pathlib import Path
from typing import Any

import pandas as pd

from tirgum.corpus.trace import DOUBTED
from tirgum.report.tables.table import Column, Table
from tirgum.support.tsv import read_tsv

MOST_ROWS = 3000  # the Bible's alignment record has about 1,200


def _columns(rows: pd.DataFrame) -> dict[Column, Any]:
    decimals = {"score": 1, "passages": 0, "lines": 0}
    return {
        Column(
            key.replace("dataset", "only in").capitalize(), decimals.get(key), key == "reason"
        ): cells
        for key, cells in rows.items()
    }


def _counts(rows: pd.DataFrame, keys: list[str], name: str) -> dict[Column, Any]:
    counts = rows.groupby(keys, sort=False).size().reset_index(name=name)
    return _columns(counts.sort_values(["action", name], ascending=[True, False]))


def alignment_tables(path: Path) -> tuple[Table, Table]:
    """The record counted by kind, and row by row."""
    rows = read_tsv(path)
    note = "Verses that paired one to one, under the same number, are not listed."
    notes = ["The score is the evidence that the two texts match."]
    if len(rows) > MOST_ROWS:
        notes += [f"These are the first {MOST_ROWS:,} of {len(rows):,} rows in corpus/{path.name}."]
    title = "Each joined, moved or dropped passage"
    return (
        Table.of(
            "alignment", "Verse alignment", _counts(rows, ["action", "reason"], "passages"), note
        ),
        Table.of("passages", title, _columns(rows.head(MOST_ROWS)), *notes),
    )


def trace_table(path: Path) -> Table:
    note = (
        f"A pair from two sources is two lines. corpus/{path.name} lists every one. A line that is "
        f"{DOUBTED} looks wrong, but is in a test set that you named, so it was left as it is."
    )
    columns = _counts(read_tsv(path), ["action", "reason", "dataset"], "lines")
    return Table.of("trace", "Dropped and changed lines", columns, note)
