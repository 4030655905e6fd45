"""Verse references, and the rows of text that every reader yields."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from tirgum.errors import TirgumError

# USFM codes, in the order of the 66-book canon.
BOOKS = """
    GEN EXO LEV NUM DEU JOS JDG RUT 1SA 2SA 1KI 2KI 1CH 2CH EZR NEH EST JOB PSA PRO ECC SNG
    ISA JER LAM EZK DAN HOS JOL AMO OBA JON MIC NAM HAB ZEP HAG ZEC MAL
    MAT MRK LUK JHN ACT ROM 1CO 2CO GAL EPH PHP COL 1TH 2TH 1TI 2TI TIT PHM HEB JAS
    1PE 2PE 1JN 2JN 3JN JUD REV
""".split()  # noqa: SIM905

_REFERENCE = re.compile(r"(\w{3})\s+(\d+):(\d+)(?:-(?:(\d+):)?(\d+))?")


class Verse(NamedTuple):
    book: int  # 1 is Genesis
    chapter: int
    number: int


class Passage(NamedTuple):
    """A verse or a run of verses in one book: `GEN 2:17`, `JHN 4:23-24`, `NUM 25:18-26:1`."""

    first: Verse
    last: Verse

    @classmethod
    def of(cls, book: int, chapter: int, first: int, last: int | None = None) -> Self:
        return cls(Verse(book, chapter, first), Verse(book, chapter, last or first))

    @classmethod
    def parse(cls, text: str) -> Self:
        match = _REFERENCE.fullmatch(text.strip().upper())
        if match and match[1] in BOOKS:
            book = BOOKS.index(match[1]) + 1
            first = Verse(book, int(match[2]), int(match[3]))
            last = Verse(book, int(match[4] or match[2]), int(match[5] or match[3]))
            if first <= last:
                return cls(first, last)
        raise TirgumError(f"{text!r} is not a verse reference like GEN 2:17 or JHN 4:23-24")

    def overlaps(self, other: "Passage") -> bool:
        return self.first <= other.last and other.first <= self.last

    def __str__(self) -> str:
        first, last = self
        start = f"{BOOKS[first.book - 1]} {first.chapter}:{first.number}"
        if first.chapter != last.chapter:
            return f"{start}-{last.chapter}:{last.number}"
        return start if first == last else f"{start}-{last.number}"


class Row(NamedTuple):
    """A piece of one Bible, under the verse numbers that its source gives, right or wrong."""

    passage: Passage
    text: str

    @property
    def verses(self) -> list[Verse]:
        """The verses that the row claims, all in one chapter."""
        first, last = self.passage
        return [first._replace(number=number) for number in range(first.number, last.number + 1)]


def passage_of(rows: Sequence[Row]) -> Passage:
    return Passage(rows[0].passage.first, max(row.passage.last for row in rows))
