"""Tab-separated tables that are safe to open in a spreadsheet."""

import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from tirgum.errors import TirgumError
from tirgum.support.files import write_lines

if TYPE_CHECKING:
    from pandas import DataFrame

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


def read_tsv(path: Path) -> "DataFrame":
    """Every cell as text."""
    import pandas as pd

    try:
        return pd.read_csv(path, sep="\t", dtype=str, keep_default_na=False)
    except (OSError, ValueError) as error:
        raise TirgumError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
