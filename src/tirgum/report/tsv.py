"""Tab-separated lines that are safe to open in a spreadsheet."""

import re
from collections.abc import Iterable

_FORMULA = re.compile(r"(?!-[\d.]+$)[=+\-@]")


def _cell(text: str) -> str:
    text = " ".join(text.split())
    if _FORMULA.match(text):
        text = "'" + text
    return '"' + text.replace('"', '""') + '"' if '"' in text else text


def tsv_line(cells: Iterable[str]) -> str:
    return "\t".join(map(_cell, cells))
