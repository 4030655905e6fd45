"""Links between the rows of two Bibles, and what counts as a row's text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tirgum.corpus.verses.passages import Row, Verse

_HEADING = re.compile(r"(?:\S+ ){1,3}(\d+)\W(\d+)\W*")  # a book's name, chapter and verse
_WORD = re.compile(r"(?<![&#\w])\w")  # not the inside of an escaped mark, such as &#42;


class Link(NamedTuple):
    """Rows that belong together. One side is empty where a row has no partner."""

    left: Sequence[Row]
    right: Sequence[Row]
    score: float = 0.0


class Stretch(NamedTuple):
    """Rows in order, whose partners are all among them."""

    left: list[Row]
    right: list[Row]


Chapters = dict[tuple[int, int], Stretch]  # by book and chapter


def claimed(rows: Sequence[Row]) -> list[Verse]:
    return [verse for row in rows for verse in row.verses]


def has_text(row: Row) -> bool:
    """False for an empty row, for marks alone (`...`) and for a heading that cites the row."""
    heading = _HEADING.fullmatch(row.text)
    if heading and tuple(map(int, heading.groups())) == row.passage.first[1:]:
        return False
    return _WORD.search(row.text) is not None


def text_of(rows: Sequence[Row]) -> str:
    return " ".join(row.text for row in rows if has_text(row))
