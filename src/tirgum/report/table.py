"""A table, before it is written in any format."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self


class Column(NamedTuple):
    title: str
    decimals: int | None = None  # None for text
    wraps: bool = False  # holds sentences


Cell = str | float | None  # None is blank


@dataclass(frozen=True)
class Table:
    name: str  # of its files
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    synthetic: bool = False

    def labelled(self, synthetic: bool) -> Self:
        """The table, saying so if its figures are synthetic."""
        if not synthetic:
            return self
        warning = "These figures are synthetic: they come from generated text, not a real corpus."
        title = f"{self.title} (synthetic data)"
        return replace(self, title=title, notes=[warning, *self.notes], synthetic=True)

    def texts(self, thousands: str = ",") -> list[list[str]]:
        """The rows, with each number written to its column's decimals."""

        def text(cell: Cell, column: Column) -> str:
            if cell is None or isinstance(cell, str):
                return cell or ""
            return f"{cell:{thousands}.{column.decimals}f}"

        return [
            [text(cell, column) for cell, column in zip(row, self.columns, strict=True)]
            for row in self.rows
        ]
