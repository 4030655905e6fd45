"""Pairs of tokenised text, and the line-aligned files that hold them."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tirgum.corpus.verses import Passage, Verse
from tirgum.files import matched_lines, read_lines, write_lines

SUFFIXES = ("id", "en", "ti", "en.txt", "ti.txt")  # of the file for each field of a pair

_VERSE_ID = re.compile(r"(?:.*:)?(\w{3} \d+:[\d:-]+)'*")


class Pair(NamedTuple):
    """The id is `GEN 2:17` in the English numbering, `TEXT:GEN 2:17` in any text but the corpus's
    first, or `TEXT:12` for a line. `#2` after it marks a piece or a repeat of that pair."""

    id: str
    english: str
    tigrinya: str
    plain_english: str = ""  # the two sides as they were written
    plain_target: str = ""


def whole_id(pair_id: str) -> str:
    """The id of the pair that this one was cut or copied from, or else its own."""
    return pair_id.partition("#")[0]


def passage_in(pair_id: str) -> Passage | None:
    match = _VERSE_ID.fullmatch(whole_id(pair_id))
    return Passage.parse(match[1]) if match else None


def verses_in(pair_id: str) -> list[Verse]:
    """Of a passage that crosses a chapter's end, the first verse and those of the last chapter."""
    if not (passage := passage_in(pair_id)):
        return []
    first, last = passage
    start = first.number + 1 if first.chapter == last.chapter else 1
    return [first, *(last._replace(number=number) for number in range(start, last.number + 1))]


def _files(stem: Path) -> list[Path]:
    return [stem.with_name(f"{stem.name}.{suffix}") for suffix in SUFFIXES]


def write_pairs(stem: Path, pairs: Sequence[Pair]) -> None:
    for column, path in enumerate(_files(stem)):
        write_lines(path, (pair[column] for pair in pairs))


def read_pairs(stem: Path) -> list[Pair]:
    id_file, *others = _files(stem)
    ids = read_lines(id_file)
    columns = (matched_lines(ids, read_lines(path), id_file, path)[1] for path in others)
    return list(map(Pair, ids, *columns))
