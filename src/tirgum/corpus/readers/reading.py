"""What readers take and give: documents in, rows and events out."""

import re
from dataclasses import dataclass, field
from io import BytesIO
from typing import Generic, NamedTuple, TypeVar

from tirgum.corpus.archive import ZIP_STARTS
from tirgum.corpus.verses.passages import Passage, Place, Row
from tirgum.errors import TirgumError
from tirgum.support.files import decode_lines

T = TypeVar("T")

NOTE_GAP = "\0"  # text that was read never holds it
# A note parts two words, but not a word from its punctuation.
_GAP_BETWEEN_WORDS = re.compile(r"(?<![(\[“‘«\0-])\0+(?=[\w(\[“‘«])")

_VERSE_NUMBER = re.compile(r"(\d{1,9})[a-z]?(?:[\u200e\u200f]?([-–,])(\d{1,9})[a-z]?)?")


class Document(NamedTuple):
    """One file of a source, unpacked."""

    name: str  # as messages give it
    content: bytes
    member: str = ""  # its path inside the folder or archive

    @property
    def is_office_file(self) -> bool:
        return self.content.startswith(ZIP_STARTS)

    def lines(self) -> list[str]:
        if self.is_office_file:
            raise TirgumError(
                f"{self.name}: is an office document; save it as text, or read a workbook with "
                "the format two-columns or verse-table"
            )
        return list(decode_lines(BytesIO(self.content), self.name))

    def segments(self) -> list[str]:
        """The stripped lines, up to the last with text."""
        lines = [line.strip() for line in self.lines()]
        while lines and not lines[-1]:
            lines.pop()
        return lines


class Line(NamedTuple):
    number: int  # from 1, counting dropped lines too
    text: str
    place: Place


class Unit(NamedTuple):
    """Text and its translation."""

    number: int  # from 1, counting dropped units too
    left: str
    right: str
    places: tuple[Place, Place]


class Event(NamedTuple):
    """Text that a reader left out or mended."""

    place: Place
    action: str  # dropped or changed
    reason: str
    text: str = ""


@dataclass
class Reading(Generic[T]):
    rows: list[T] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    def drop(self, place: Place, reason: str, text: str = "") -> None:
        self.events.append(Event(place, "dropped", reason, one_line(text)))

    def change(self, place: Place, reason: str, text: str = "") -> None:
        self.events.append(Event(place, "changed", reason, one_line(text)))


def without_empty_books(rows: list[Row]) -> list[Row]:
    """For formats with a slot for every verse: a book with no text is absent, not damaged."""
    books = {row.passage.first.book for row in rows if row.text}
    return [row for row in rows if row.passage.first.book in books]


def extended(row: Row, verse: Passage, place: Place, reading: Reading[Row]) -> Row:
    """The row, claiming also the next verse, whose text it holds. A row stays in one chapter."""
    if row.passage.first[:2] == verse.first[:2] and row.passage.last < verse.last:
        return row._replace(passage=Passage(row.passage.first, verse.last))
    reading.change(place, f"a range runs past a chapter's end, so {row.passage} holds {verse}")
    return row


def one_line(text: str) -> str:
    """Text whose white space was only layout."""
    return " ".join(text.split())


def numbered(book: int, chapter: int, number: str) -> Passage:
    """The passage of a verse's number as Bibles print it: `4`, `4a`, `4-6` or `4,5`."""
    match = _VERSE_NUMBER.fullmatch(number.strip())
    if not match or (match[2] == "," and int(match[3]) != int(match[1]) + 1):
        raise TirgumError(f"{number[:20]!r} is not a verse's number, like 4 or 4-6")
    return Passage.of(book, chapter, int(match[1]), int(match[3] or match[1]))


def without_gaps(text: str) -> str:
    """One line of a verse's words, where NOTE_GAP stands for each note that was taken out."""
    return one_line(_GAP_BETWEEN_WORDS.sub(" ", text).replace(NOTE_GAP, "").replace("¶", " "))
