"""Zefania XML: `<BIBLEBOOK bnumber>`, `<CHAPTER cnumber>` and `<VERS vnumber>`."""

import re
from contextlib import suppress

from tirgum.corpus.readers.reading import NOTE_GAP, Document, Reading, numbered, without_gaps
from tirgum.corpus.readers.safe_xml import Element, read_elements
from tirgum.corpus.sources import Source
from tirgum.corpus.verses.books import CANON_SIZE, book_number
from tirgum.corpus.verses.passages import Row
from tirgum.errors import TirgumError, errors_at

_PARTS = ("biblebook", "chapter", "vers")
_ASIDES = {
    **dict.fromkeys(["note", "xref", "remark", "media"], "a note"),
    **dict.fromkeys(["caption", "prolog"], "a heading or introduction"),
}
# The short tags of the schema of 2014.
_TAGS = {
    **{"x": "xmlbible", "b": "biblebook", "c": "chapter", "v": "vers", "n": "note", "xr": "xref"},
    **{"r": "remark", "m": "media", "ca": "caption", "p": "prolog", "i": "information"},
}


def read(documents: list[Document], source: Source) -> Reading[Row]:
    reading = Reading[Row]()
    for document in documents:
        for book in read_elements(document, "xmlbible", _PARTS, reading, _TAGS):
            if book.tag != "biblebook":
                raise TirgumError(f"{book.place}: <{book.tag.upper()}> is outside any <BIBLEBOOK>")
            if number := _book_number(book):
                _read_book(book, number, reading)
            else:
                name = book.attributes.get("bname", "")
                reading.drop(book.place, "a book past the 66 with no English name or code", name)
    return reading


def _read_book(book: Element, number: int, reading: Reading[Row]) -> None:
    def without_notes(element: Element) -> str | None:
        if element.tag == "vers":
            raise TirgumError(f"{element.place}: a <VERS> is inside another")
        if element.tag in _ASIDES:
            reading.drop(element.place, _ASIDES[element.tag], element.text())
            return NOTE_GAP
        return " " if element.tag == "br" else None

    for chapter in _parts(book, "chapter", reading):
        chapter_number = _number(chapter, "cnumber")
        for verse in _parts(chapter, "vers", reading):
            with errors_at(verse.place):
                passage = numbered(number, chapter_number, _verse_numbers(verse))
            reading.rows.append(Row(passage, without_gaps(verse.text(without_notes)), verse.place))


def _verse_numbers(verse: Element) -> str:
    """`v` is short for `vnumber`, and `e` is the last verse of a range."""
    first = verse.attributes.get("vnumber") or verse.attributes.get("v", "")
    last = verse.attributes.get("e", "").strip()
    return f"{first.strip()}-{last}" if last.isdigit() else first


def _parts(parent: Element, tag: str, reading: Reading[Row]) -> list[Element]:
    """The children with this tag. Any other text is dropped."""
    for part in parent.content:
        if isinstance(part, str):
            if part.strip():
                reading.drop(parent.place, "text outside any verse", part)
        elif part.tag != tag:
            reading.drop(part.place, _ASIDES.get(part.tag, "text outside any verse"), part.text())
    return parent.children(tag)


def _number(element: Element, name: str) -> int:
    text = element.attributes.get(name, "").strip()
    if not re.fullmatch(r"\d{1,3}", text):
        raise TirgumError(f"{element.place}: {name} is {text[:20]!r}, not a number up to 999")
    return int(text)


def _book_number(book: Element) -> int | None:
    """Past the 66 books Zefania has numbers of its own, so there the name decides."""
    if 1 <= (number := _number(book, "bnumber")) <= CANON_SIZE:
        return number
    for name in ("bname", "bsname"):
        with suppress(TirgumError):
            if (number := book_number(book.attributes.get(name, ""))) > CANON_SIZE:
                return number
    return None
