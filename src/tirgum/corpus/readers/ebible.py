"""eBible's layout: a line for each verse of a list. `<range>` says that the line above holds it."""

from pathlib import Path

from tirgum.corpus.readers.reading import (
    Document,
    Reading,
    extended,
    without_empty_books,
)
from tirgum.corpus.sources import Source
from tirgum.corpus.verses.books import book_number
from tirgum.corpus.verses.passages import Passage, Place, Row
from tirgum.errors import TirgumError, errors_at
from tirgum.support.files import read_lines

_RANGE = "<range>"
_NOT_LISTED = ("JSA", "JDB", "TBS", "SST", "DNT", "BLT")  # other Greek forms of listed books


def read(documents: list[Document], source: Source) -> Reading[Row]:
    if len(documents) > 1:
        names = ", ".join(document.member for document in documents[:3])
        raise TirgumError(f"{source.label}: holds several texts ({names}); `members` can pick one")
    verses = _named_list(source.verse_list) if source.verse_list else standard_list()
    name, lines = documents[0].name, documents[0].lines()
    used = max((number for number, line in enumerate(lines, 1) if line.strip()), default=0)
    if len(lines) != len(verses) and not _ends_soundly(used, verses):
        raise TirgumError(
            f"{name} has {len(lines)} lines but {source.verse_list or 'the verse list'} has "
            f"{len(verses)}; they must match line for line, and `verse_list` names another list"
        )

    reading = Reading[Row]()
    rows = reading.rows
    for number, (verse, line) in enumerate(zip(verses, lines[:used], strict=False), 1):
        place, text = Place.line(name, number), line.replace(_RANGE, " ").strip()
        if _RANGE in line and not text and rows:
            rows[-1] = extended(rows[-1], verse, place, reading)
            continue
        if _RANGE in line:
            reading.change(place, f"a misplaced {_RANGE} removed", line)
        rows.append(Row(verse, text, place))
    return Reading(without_empty_books(rows), reading.events)


def _ends_soundly(used: int, verses: list[Passage]) -> bool:
    """Whether only blank lines at the end differ: the text stops with a book, or in the first."""
    if not 0 < used < len(verses):
        return used <= len(verses)
    first, last, following = (verses[at].first.book for at in (0, used - 1, used))
    return last != following or last == first


def _named_list(path: str) -> list[Passage]:
    lines = read_lines(Path(path).expanduser())
    while lines and not lines[-1].strip():
        lines.pop()
    verses = []
    for number, line in enumerate(lines, 1):
        with errors_at(Place.line(path, number)):
            verses.append(Passage.parse(line).in_one_chapter())
    return verses


def standard_list() -> list[Passage]:
    """The verses of the original-language numbering, from which eBible's list was made."""
    from machine.scripture import ALL_BOOK_IDS, is_canonical
    from machine.scripture import ORIGINAL_VERSIFICATION as numbering

    return [
        Passage.of(book_number(code), chapter, verse)
        for book, code in enumerate(ALL_BOOK_IDS, 1)
        if is_canonical(book) and code not in _NOT_LISTED
        if (numbering.get_last_chapter(book), numbering.get_last_verse(book, 1)) != (1, 1)
        for chapter in range(1, numbering.get_last_chapter(book) + 1)
        for verse in range(1, numbering.get_last_verse(book, chapter) + 1)
    ]
