"""Pairs of tokenised text, and the three line-aligned files that hold them."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tirgum.files import read_parallel, write_lines


class Pair(NamedTuple):
    id: str  # in the English numbering
    english: str
    tigrinya: str


def _files(stem: Path) -> list[Path]:
    return [stem.with_name(f"{stem.name}.{suffix}") for suffix in ("id", "en", "ti")]


def write_pairs(stem: Path, pairs: Sequence[Pair]) -> None:
    for column, path in enumerate(_files(stem)):
        write_lines(path, (pair[column] for pair in pairs))


def read_pairs(stem: Path) -> list[Pair]:
    id_file, english_file, tigrinya_file = _files(stem)
    ids, english = read_parallel(id_file, english_file)
    _, tigrinya = read_parallel(id_file, tigrinya_file)
    return list(map(Pair, ids, english, tigrinya))
