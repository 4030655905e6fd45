"""Tab-separated tables that are safe to open in a spreadsheet."""

import csv
import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path

from tirgum.files import write_lines

_FORMULA = re.compile(r"(?!-[\d.]+$)[=+\-@]")


def _cell(text: str) -> str:
    text = " ".join(text.split())
    if _FORMULA.match(text):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if '"' in text else text


def tsv_line(cells: Iterable[str]) -> str:
    return "\t".join(map(_cell, cells))


def write_tsv(path: Path, columns: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    write_lines(path, map(tsv_line, chain([columns], rows)))


def read_rows(path: Path) -> list[dict[str, str]]:
    csv.field_size_limit(2**31 - 1)  # the trace quotes dropped lines, however long
    with path.open(encoding="utf-8", newline="") as stream:
        return list(csv.DictReader(stream, dialect="excel-tab"))
