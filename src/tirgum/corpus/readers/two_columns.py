"""A table of pairs, with a column for each language."""

import re
from collections.abc import Sequence

from tirgum.corpus.readers.reading import Document, Reading, Unit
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
from tirgum.errors import TirgumError
from tirgum.text.language_names import language_names, name_key, standard_tag
from tirgum.text.tokens import WORD

_TITLE_ROWS = 10  # how far down a header is looked for


def read(documents: list[Document], source: Source) -> Reading[Unit]:
    if len(source.columns) not in (0, 2):
        raise TirgumError(f"the source {source.name}: `columns` must name two columns")
    reading = Reading[Unit]()
    for document in documents:
        records = read_records(document, source, lambda cells: len(cells) > 1, reading)
        top, columns, width = _layout(records, source, document.name)
        for record in below_header(records, top, reading):
            check_width(record, width)
            left, right = record.pick(columns)
            places = record.place, record.place
            reading.rows.append(Unit(len(reading.rows) + 1, left, right, places))
    return reading


def _layout(records: Sequence[Record], source: Source, name: str) -> Layout:
    headed = _header(records[:_TITLE_ROWS], source.languages)
    if source.columns:
        chosen = chosen_layout(records, source, name, headed.top if headed else 0)
        # A header of many cells may show only once the two columns stand alone.
        picked = [Record(row.place, row.pick(chosen.columns)) for row in records[:_TITLE_ROWS]]
        if not chosen.top and (headed := _header(picked, source.languages)):
            return chosen._replace(top=headed.top)
        return chosen
    margin = min((cells.index(next(filter(None, cells))) for _, cells in records), default=0)
    return headed or Layout(0, [margin, margin + 1], margin + 2)


def _header(records: Sequence[Record], languages: Sequence[str]) -> Layout | None:
    """The layout that a header gives, if there is one."""
    for headings in (languages, ("source", "target"), ("src", "tgt")):
        if layout := find_header(records, headings):
            return layout
    # `English` beside another name. Below a pair, it is a word of a lexicon.
    for at, (_, cells) in enumerate(records):
        if columns := _named_columns(cells, languages):
            return Layout(at + 1, columns, len(cells))
        filled = [column for column, cell in enumerate(cells) if cell]
        if len(filled) == 2 and all(len(cells[column].split()) <= 2 for column in filled):
            for columns in (filled, filled[::-1]):
                if _are_headings(cells[columns[0]], cells[columns[1]], languages[0]):
                    return Layout(at + 1, columns, len(cells))
        if len(filled) > 1 and not cells[filled[0]].endswith(":"):  # as in `Saved:` and a date
            break
    return None


def _named_columns(cells: Sequence[str], languages: Sequence[str]) -> list[int] | None:
    """The one column that is headed by each language's name, as `Tigrinya` or `Tigrinya text`."""
    names = [
        name_key(words[0]) if 0 < len(words := WORD.findall(cell.replace("_", " "))) <= 2 else ""
        for cell in cells
    ]
    columns = []
    for code in languages:
        known = language_names(code, *languages) | {code.lower()}
        named = [column for column, name in enumerate(names) if name in known]
        # Beside `English notes`, the column that is only `English` holds the text.
        if len(named) > 1:
            named = [column for column in named if name_key(cells[column]) in known]
        if len(named) != 1:
            return None
        columns += named
    return columns


def _are_headings(heading: str, other: str, code: str) -> bool:
    """`English` beside any name, `English text` beside `Tigrinya text`, or `eng_Latn` beside
    `tir_Ethi`."""
    (name, *rest), (_, *other_rest) = (re.split("[ _]", cell.lower()) for cell in (heading, other))
    alike = not rest or rest == other_rest or ("_" in heading and "_" in other)
    return alike and (name in language_names(code) or standard_tag(name) == standard_tag(code))
