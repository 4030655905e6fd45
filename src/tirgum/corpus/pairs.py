"""Pairs of tokenised text, and the three line-aligned files that hold them."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tirgum.corpus.verses import Passage
from tirgum.files import read_parallel, write_lines

_VERSE_ID = re.compile(r"(?:.*:)?(\w{3} \d+:[\d:-]+)'*")


class Pair(NamedTuple):
    """The id is `GEN 2:17` in the English numbering, `TEXT:GEN 2:17` in any text but the corpus's
    first, or `TEXT:12` for a line. `#2` after it marks a piece or a repeat of that pair."""

    id: str
    english: str
    tigrinya: str


def whole_id(pair_id: str) -> str:
    """The id of the pair that this one was cut or copied from, or else its own."""
    return pair_id.partition("#")[0]


def passage_in(pair_id: str) -> Passage | None:
    match = _VERSE_ID.fullmatch(whole_id(pair_id))
    return Passage.parse(match[1]) if match else None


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
