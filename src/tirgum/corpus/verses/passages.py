"""Verse references, and the rows of text that every reader yields."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from tirgum.corpus.verses.books import BOOKS, book_number
from tirgum.errors import TirgumError

MAX_NUMBER = 999  # of a chapter or verse; the highest in any Bible are under 200

_REFERENCE = re.compile(
    r"(.{0,40}?[^\W\d]|[A-Z]{2}\d(?= ))\.? ?(\d{1,9}) ?[:.] ?(\d{1,9})"
    r"(?: ?[-–] ?(?:(\d{1,9})[:.])?(\d{1,9}))?"
)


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
        last = first if last is None else last
        if not 1 <= book <= len(BOOKS):
            raise TirgumError(f"there is no book number {book}")
        if not (0 <= chapter <= MAX_NUMBER and 0 <= first <= last <= MAX_NUMBER):
            verses = first if first == last else f"{first}-{last}"
            raise TirgumError(f"{chapter}:{verses} runs backwards, or past {MAX_NUMBER}")
        return cls(Verse(book, chapter, first), Verse(book, chapter, last))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `GEN 2:17`, or the same as people type it: `Genesis 2.17`, `1 Sam 3:4–5`."""
        fault = f"{text[:80]!r} is not a verse reference like GEN 2:17 or JHN 4:23-24"
        match = _REFERENCE.fullmatch(" ".join(text.split()))
        if not match:
            raise TirgumError(fault)
        try:
            book = book_number(match[1])
            first = cls.of(book, int(match[2]), int(match[3])).first
            last = cls.of(book, int(match[4] or match[2]), int(match[5] or match[3])).last
        except TirgumError as error:
            raise TirgumError(f"{fault}: {error}") from None
        if last < first:
            raise TirgumError(f"{fault}: it runs backwards")
        return cls(first, last)

    def in_one_chapter(self) -> Self:
        """The passage itself, if a row may claim it."""
        if self.first.chapter != self.last.chapter:
            raise TirgumError(f"{self} runs past the end of a chapter")
        return self

    def overlaps(self, other: "Passage") -> bool:
        return self.first <= other.last and other.first <= self.last

    def __str__(self) -> str:
        first, last = self
        start = f"{BOOKS[first.book - 1]} {first.chapter}:{first.number}"
        if first.chapter != last.chapter:
            return f"{start}-{last.chapter}:{last.number}"
        return start if first == last else f"{start}-{last.number}"


class Place(NamedTuple):
    """Where text came from."""

    file: str
    at: str = ""  # `line 12`, or a reference where the format has no lines

    @classmethod
    def line(cls, file: str, number: int) -> Self:
        return cls(file, f"line {number}")

    def __str__(self) -> str:
        return f"{self.file}, {self.at}" if self.at else self.file


class Row(NamedTuple):
    """A piece of one Bible, under the verse numbers that its source gives, right or wrong."""

    passage: Passage
    text: str
    place: Place = Place("")

    @property
    def verses(self) -> list[Verse]:
        """The verses that the row claims, all in one chapter."""
        first, last = self.passage
        return [first._replace(number=number) for number in range(first.number, last.number + 1)]


def passage_of(rows: Sequence[Row]) -> Passage:
    return Passage(rows[0].passage.first, max(row.passage.last for row in rows))
