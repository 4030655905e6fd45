"""Writing a table as TSV, Markdown, LaTeX and plain text."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import product
from pathlib import Path
from textwrap import wrap

from tabulate import tabulate

from tirgum.report.tables.latex import to_latex
from tirgum.report.tables.names import FORMATS
from tirgum.report.tables.table import Column, Figure, Table
from tirgum.report.terms import REAL
from tirgum.support.files import write_lines
from tirgum.support.tsv import tsv_line

TERMINAL_WIDTH = 100

_MARKUP = re.compile(r"[\\`*_\[\]|~$]")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def _escape_markdown(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text).translate(_ENTITIES)


def _grid(
    table: Table, style: str, heading: Callable[[str], str], cell: Callable[[str], str]
) -> str:
    return tabulate(
        [list(map(cell, row)) for row in table.texts()],
        [heading(column.title) for column in table.columns],
        tablefmt=style,
        colalign=["left" if column.decimals is None else "right" for column in table.columns],
        disable_numparse=True,
    )


def _one_number_a_cell(table: Table) -> Table:
    """Leave each figure's value in its cell, and give its other parts columns at the end."""
    frame = table.frame.map(lambda cell: cell.value if isinstance(cell, Figure) else cell)
    for column, part in product(table.columns, ("low", "high", "sd", "p")):
        cells = table.frame[column].map(lambda cell, part=part: getattr(cell, part, None))
        if cells.notna().any():
            frame[Column(f"{column.title} {part}", 3 if part == "p" else column.decimals)] = cells
    return replace(table, frame=frame)


def to_tsv(table: Table) -> list[str]:
    """A header and rows alone, for programs, so a last column says what a title would."""
    table = _one_number_a_cell(table)
    heading, label = ([], []) if table.data == REAL else (["Data"], [table.data])
    header = [column.title for column in table.columns] + heading
    return [tsv_line(header), *(tsv_line(row + label) for row in table.texts(thousands=""))]


def to_markdown(table: Table) -> list[str]:
    return [
        f"### {_escape_markdown(table.title)}",
        "",
        _grid(table, "pipe", _escape_markdown, _escape_markdown),
        *(f"\n{_escape_markdown(note)}" for note in table.notes),
    ]


def to_terminal(table: Table) -> str:
    grid = _grid(
        table, "simple", lambda title: "\n".join(wrap(title, 7, break_long_words=False)), str
    )
    return "\n".join([table.title, "", grid, "", *wrap(" ".join(table.notes), TERMINAL_WIDTH)])


def write_table(folder: Path, table: Table) -> None:
    for suffix, render in zip(FORMATS, (to_tsv, to_markdown, to_latex), strict=True):
        write_lines(folder / f"{table.name}.{suffix}", render(table))
