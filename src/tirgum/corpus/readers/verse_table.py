"""A table of verses: a reference and the text, or the book, chapter, verse and text."""

import re
from contextlib import suppress

from tirgum.corpus.readers.reading import Document, Reading
from tirgum.corpus.readers.table import (
    Layout,
    Record,
    below_header,
    check_width,
    chosen_layout,
    find_header,
    read_records,
)
from tirgum.corpus.sources import Source
from tirgum.corpus.verses.books import BOOKS, CANON_SIZE, book_number
from tirgum.corpus.verses.passages import Passage, Row
from tirgum.errors import TirgumError, errors_at

_HEADINGS = [
    ["book", "chapter", "verse", "text"],
    *([reference, "text"] for reference in ("reference", "ref", "vref", "verse", "id")),
]
_REFERENCE_LIKE = re.compile(r".{0,40}?[^\W\d].{0,3}?\d+ ?[:.] ?\d[-–\d:. ]*")
_BOOK_AND_CHAPTER = re.compile(r"(.{0,40}?[^\W\d])\.?\s?\d+[:.\t]\S")
_NUMBER_LIKE = re.compile(r"\d[-–\d. ]*")
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]0+$")  # a spreadsheet may write 3 as 3.0


def read(documents: list[Document], source: Source) -> Reading[Row]:
    if len(source.columns) in (1, 3):
        raise TirgumError(
            f"the source {source.name}: `columns` must name the reference and text, "
            "or the book, chapter, verse and text"
        )
    reading = Reading[Row]()
    for document in documents:
        records = read_records(document, source, _holds_verse, reading)
        if not records:
            raise TirgumError(f"{document.name}: no verses")
        top, columns, width = _layout(records, source, document.name)
        for record in below_header(records, top, reading):
            with errors_at(record.place):
                *reference, text = record.pick(columns)
                reading.rows.append(Row(_passage(reference), text, record.place))
            check_width(record, width)
    return reading


def _reference_columns(cells: list[str]) -> list[int]:
    """The first cells that look like a reference, sound or not."""
    for at, cell in enumerate(cells):
        if _REFERENCE_LIKE.fullmatch(cell):
            return [at]
        numbers = cells[at + 1 : at + 3]
        if cell and len(numbers) == 2 and all(map(_NUMBER_LIKE.fullmatch, numbers)):
            return [at, at + 1, at + 2]
    return []


def _holds_verse(cells: list[str]) -> bool:
    return len(cells) > 1 and bool(_reference_columns(cells))


def _is_title(record: Record) -> bool:
    """Whether a row above the first verse is no damaged verse."""
    if start := _BOOK_AND_CHAPTER.match("\t".join(record.cells).strip()):
        with suppress(TirgumError):
            book_number(start[1])
            return False
    return not _holds_verse(record.cells)


def _layout(records: list[Record], source: Source, name: str) -> Layout:
    top = next((at for at, record in enumerate(records) if not _is_title(record)), len(records))
    if source.columns:
        return chosen_layout(records, source, name, top)
    for headings in _HEADINGS:
        if layout := find_header(records[:top], headings):
            return layout
    if top == len(records):
        raise TirgumError(
            f"{records[0].place}: no verses; a row is a reference like GEN 2:17 and text, "
            "or a book, chapter, verse and text"
        )
    reference = next(filter(None, (_reference_columns(cells) for _, cells in records[top:])), [0])
    if reference == [1] and records[top].cells[0] and len(records[top].cells) == 2:
        return Layout(top, [1, 0], 2)
    return Layout(top, [*reference, reference[-1] + 1], reference[-1] + 2)


def _passage(cells: list[str]) -> Passage:
    if len(cells) == 3:
        book, chapter, verse = (_ZERO_DECIMALS.sub("", cell) for cell in cells)
        if re.fullmatch(r"\d\d?", book) and 1 <= int(book) <= CANON_SIZE:
            book = BOOKS[int(book) - 1]
        cells = [f"{book} {chapter}:{verse}"]
    passage = Passage.parse(cells[0]).in_one_chapter()
    if BOOKS[passage.first.book - 1] == "JUD" and passage.first.chapter > 1:
        raise TirgumError(f"{cells[0]!r} is read as Jude, which has one chapter; Judges is JDG")
    return passage
