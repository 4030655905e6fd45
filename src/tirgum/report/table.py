"""A table, before it is written in any format."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import NamedTuple, Self

from tirgum.files import write_lines
from tirgum.report.scores import REAL, WARNINGS

ARROWS = {1: "↑", -1: "↓", 0: ""}


class Column(NamedTuple):
    title: str
    decimals: int | None = None  # None for text
    wraps: bool = False  # holds sentences
    published: bool = False  # is the paper's


class Figure(NamedTuple):
    """A score with its 95% interval."""

    value: float
    low: float
    high: float
    sd: float | None = None  # over seeds
    p: float | None = None  # adjusted, against the baseline
    direction: int = 0  # 1 or -1 if significantly above or below the baseline


Cell = str | float | Figure | None  # None is blank


def cell_text(cell: Cell, column: Column, thousands: str = ",") -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    if isinstance(cell, Figure):
        value, half = (cell_text(part, column) for part in (cell.value, (cell.high - cell.low) / 2))
        return f"{ARROWS[cell.direction]}{value} ±{half}"
    return f"{cell:z{thousands}.{column.decimals}f}"


@dataclass(frozen=True)
class Table:
    name: str  # of its files
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    data: str = REAL

    def labelled(self, data: str) -> Self:
        """The table, saying so if its figures are synthetic or leaking."""
        if data == REAL:
            return self
        title = f"{self.title} ({data} data)"
        return replace(self, title=title, notes=[WARNINGS[data], *self.notes], data=data)

    def without(self, unwanted: Callable[[Column], bool]) -> Self:
        kept = [place for place, column in enumerate(self.columns) if not unwanted(column)]
        rows = [[row[place] for place in kept] for row in self.rows]
        return replace(self, columns=[self.columns[place] for place in kept], rows=rows)

    def without_published(self) -> Self:
        return self.without(lambda column: column.published)

    def texts(self, thousands: str = ",") -> list[list[str]]:
        """The rows, with each number written to its column's decimals."""
        return [
            [cell_text(*pair, thousands) for pair in zip(row, self.columns, strict=True)]
            for row in self.rows
        ]


def write_tables(path: Path, tables: Iterable[Table]) -> None:
    """Hand tables on to a later step, as JSON."""
    write_lines(path, [json.dumps(list(map(asdict, tables)))])


def read_tables(path: Path) -> list[Table]:
    tables = json.loads(path.read_bytes())
    for table in tables:
        table["columns"] = [Column(*column) for column in table["columns"]]
        table["rows"] = [
            [Figure(*cell) if isinstance(cell, list) else cell for cell in row]
            for row in table["rows"]
        ]
    return [Table(**table) for table in tables]
