"""A table of pairs: the English, then its translation."""

import re
from collections.abc import Sequence

from tirgum.corpus.readers.reading import Document, Reading, Unit
from tirgum.corpus.readers.table import (
    Record,
    check_width,
    chosen_columns,
    find_header,
    read_records,
)
from tirgum.corpus.sources import Source
from tirgum.errors import TirgumError

_TITLE_ROWS = 10  # how far down a header is looked for


def read(documents: list[Document], source: Source) -> Reading[Unit]:
    if len(source.columns) > 2:
        raise TirgumError(f"the source {source.name}: `columns` must name two columns")
    reading = Reading[Unit]()
    for document in documents:
        records = read_records(document, source, lambda cells: len(cells) > 1, reading)
        margin = min((cells.index(next(filter(None, cells))) for _, cells in records), default=0)
        top, columns = _header(records[:_TITLE_ROWS], source.languages) or (0, [margin, margin + 1])
        width: int | None = len(records[top - 1].cells) if top else margin + 2
        if source.columns:
            header_rows, columns = chosen_columns(records, source, document.name)
            width = len(records[header_rows - 1].cells) if header_rows else None
            picked = [Record(row.place, row.pick(columns)) for row in records[:_TITLE_ROWS]]
            top = header_rows or top or (_header(picked, source.languages) or (0, []))[0]
        for at, record in enumerate(records):
            if at < top or (top and record.cells == records[top - 1].cells):
                reading.drop(record.place, "a title or header", record.text)
            else:
                check_width(record, width)
                english, target = record.pick(columns)
                places = record.place, record.place
                reading.rows.append(Unit(len(reading.rows) + 1, english, target, places))
    return reading


def _header(records: Sequence[Record], languages: Sequence[str]) -> tuple[int, list[int]] | None:
    """How many rows end with a header, if there is one, and the columns of the two sides."""
    for headings in (languages, ("source", "target"), ("src", "tgt")):
        if found := find_header(records, headings):
            return found[0] + 1, found[1]
    # `English` beside another name. Below a pair, it is a word of a lexicon.
    for at, (_, cells) in enumerate(records):
        filled = [column for column, cell in enumerate(cells) if cell]
        if len(filled) == 2 and all(len(cells[column].split()) <= 2 for column in filled):
            for columns in (filled, filled[::-1]):
                if _are_headings(cells[columns[0]], cells[columns[1]], languages[0]):
                    return at + 1, columns
        if len(filled) > 1 and not cells[filled[0]].endswith(":"):  # as in `Saved:` and a date
            break
    return None


def _are_headings(english: str, other: str, code: str) -> bool:
    """`English` beside any name, `English text` beside `Tigrinya text`, or `eng_Latn` beside
    `tir_Ethi`."""
    (name, *rest), (_, *other_rest) = (re.split("[ _]", cell.lower()) for cell in (english, other))
    alike = not rest or rest == other_rest or ("_" in english and "_" in other)
    return alike and name in ("english", "eng", code.lower())
