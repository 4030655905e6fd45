"""Writing a table as TSV, Markdown, LaTeX and plain text."""

import re
from collections.abc import Callable
from pathlib import Path
from textwrap import wrap

from tabulate import tabulate

from tirgum.files import write_lines
from tirgum.report.latex import to_latex
from tirgum.report.scores import SYNTHETIC
from tirgum.report.table import Table
from tirgum.tsv import tsv_line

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


def to_tsv(table: Table) -> list[str]:
    """A header and rows alone, for programs, so a last column says what a title would."""
    heading, label = (["Data"], [SYNTHETIC]) if table.synthetic else ([], [])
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
    return "\n".join([table.title, "", grid, "", *wrap(" ".join(table.notes), 100)])


def write_table(folder: Path, table: Table) -> None:
    for suffix, render in {"tsv": to_tsv, "md": to_markdown, "tex": to_latex}.items():
        write_lines(folder / f"{table.name}.{suffix}", render(table))
