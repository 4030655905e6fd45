"""A table of pairs: the English, then its translation."""

import re
from collections.abc import Sequence

from tirgum.corpus.readers.reading import Document, Reading, Unit
from tirgum.corpus.readers.table import Record, chosen_columns, find_header, read_records
from tirgum.corpus.sources import Source
from tirgum.errors import TirgumError

_TITLE_ROWS = 10  # how far down a header is looked for
_LANGUAGE_NAME = re.compile(r"[A-Za-z][A-Za-z_ ()-]{0,29}")


def read(documents: list[Document], source: Source) -> Reading[Unit]:
    if len(source.columns) > 2:
        raise TirgumError(f"the source {source.name}: `columns` must name two columns")
    reading = Reading[Unit]()
    for document in documents:
        records = read_records(document, source, lambda cells: _fits(cells, source))
        top, columns = _header(records[:_TITLE_ROWS], source.languages)
        width = len(records[top - 1].cells) if top else 2
        if source.columns:
            header_rows, columns = chosen_columns(records, source, document.name)
            top = header_rows or top
        for at, record in enumerate(records):
            if at < top or (top and record.cells == records[top - 1].cells):
                reading.drop(record.place, "a title or header", record.text)
            elif len(record.cells) > width and not source.columns:
                raise TirgumError(
                    f"{record.place}: more than {width} columns; quote text that holds the "
                    "delimiter, or set `columns`"
                )
            else:
                english, target = record.pick(columns)
                places = record.place, record.place
                reading.rows.append(Unit(len(reading.rows) + 1, english, target, places))
    return reading


def _fits(cells: list[str], source: Source) -> bool:
    return len(cells) >= 2 if source.columns else len(cells) == 2


def _header(records: Sequence[Record], languages: Sequence[str]) -> tuple[int, list[int]]:
    """How many rows end with a header, if there is one, and the columns of the two sides."""
    for headings in (languages, ("source", "target"), ("src", "tgt")):
        if found := find_header(records, headings):
            return found[0] + 1, found[1]
    # `English` beside another name. Below a pair, it would be a word of a lexicon.
    for at, (_, cells) in enumerate(records):
        names = [column for column, cell in enumerate(cells) if cell]
        if len(names) < 2:
            continue
        if len(names) == 2 and all(_LANGUAGE_NAME.fullmatch(cells[column]) for column in names):
            for columns in (names, names[::-1]):
                if cells[columns[0]].lower() in ("english", "eng", languages[0].lower()):
                    return at + 1, columns
        break
    return 0, [0, 1]
