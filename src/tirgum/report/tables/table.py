"""A table, before it is written in any format."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import pandas as pd

from tirgum.report.terms import REAL, WARNINGS
from tirgum.support.files import write_lines

ARROWS = {1: "↑", -1: "↓", 0: ""}


@dataclass(frozen=True, eq=False)
class Column:
    """The label of a column in a table's frame. Two may have one title."""

    title: str
    decimals: int | None = None  # None for text
    wraps: bool = False  # holds sentences
    published: bool = False  # is the paper's


@dataclass(frozen=True)
class Figure:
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


@dataclass(frozen=True, eq=False)
class Table:
    name: str  # of its files
    title: str
    frame: pd.DataFrame
    notes: Sequence[str] = ()
    data: str = REAL

    @classmethod
    def of(cls, name: str, title: str, columns: Mapping[Column, Any], *notes: str) -> Self:
        """From the cells of each column, in the order of the rows."""
        frame = pd.DataFrame({key: list(cells) for key, cells in columns.items()}, dtype=object)
        return cls(name, title, frame, notes)

    @property
    def columns(self) -> list[Column]:
        return list(self.frame)

    @property
    def rows(self) -> list[list[Cell]]:
        return list(self.frame.astype(object).where(self.frame.notna(), None).to_numpy().tolist())

    def labelled(self, data: str) -> Self:
        """The table, saying so if its figures are synthetic or leaking."""
        if data == REAL:
            return self
        title = f"{self.title} ({data} data)"
        return replace(self, title=title, notes=[WARNINGS[data], *self.notes], data=data)

    def without(self, unwanted: Callable[[Column], bool]) -> Self:
        return replace(self, frame=self.frame.drop(columns=list(filter(unwanted, self.columns))))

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
    stored = [vars(table) | {"frame": [table.columns, table.rows]} for table in tables]
    write_lines(path, [json.dumps(stored, default=vars)])


def read_tables(path: Path) -> list[Table]:
    def frame(columns: list[Any], rows: list[list[Any]]) -> pd.DataFrame:
        cells = [[Figure(**one) if isinstance(one, dict) else one for one in row] for row in rows]
        return pd.DataFrame(cells, columns=[Column(**one) for one in columns], dtype=object)

    return [Table(**one | {"frame": frame(*one["frame"])}) for one in json.loads(path.read_bytes())]
