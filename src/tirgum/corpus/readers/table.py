"""The cells of a table, as people type it or a spreadsheet saves it."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from tirgum.corpus.readers.reading import Document, Reading
from tirgum.corpus.sources import Source
from tirgum.corpus.verses.passages import Place
from tirgum.errors import TirgumError
from tirgum.support.files import MAX_LINE_BYTES

_SAMPLE_ROWS = 200
_QUOTED_CELL = re.compile(r'(?<![^\t\n])"(?:[^"\t]|"")*+"(?![^\t\n])')


class Record(NamedTuple):
    place: Place
    cells: list[str]  # stripped, and without empty ones at the end

    @property
    def text(self) -> str:
        return " | ".join(filter(None, self.cells))

    def pick(self, columns: Sequence[int]) -> list[str]:
        return [self.cells[column] if column < len(self.cells) else "" for column in columns]


class Layout(NamedTuple):
    top: int  # rows of title and header
    columns: list[int]  # those to read
    width: int | None  # the most cells in a row; None where columns are chosen by number


def read_records(
    document: Document, source: Source, fits: Callable[[list[str]], bool], reading: Reading[Any]
) -> list[Record]:
    """The rows that hold anything. The delimiter is the one under which most rows fit."""
    if document.is_office_file:
        from tirgum.corpus.readers.workbook import workbook_rows

        rows = ((number, _stripped(cells)) for number, cells in workbook_rows(document))
        return [Record(Place.line(document.name, number), cells) for number, cells in rows if cells]
    lines = document.lines()
    delimiter = source.delimiter or _find_delimiter(document.name, lines, fits)
    quotes = source.quotes
    if quotes is None:
        quotes = delimiter != "\t" or _quoted_by_a_spreadsheet("\n".join(lines))
    return list(_records(document.name, lines, delimiter, quotes, reading))


def _stripped(row: list[str]) -> list[str]:
    cells = [re.sub("\r?\n|\r", " ", cell).strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _records(
    name: str, lines: list[str], delimiter: str, quotes: bool, reading: Reading[Any]
) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_BYTES))
    table = csv.reader(
        (f"{line}\n" for line in lines),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quotes else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    start = 1
    try:
        for row in table:
            if cells := _stripped(row):
                record = Record(Place.line(name, start), cells)
                if table.line_num > start:  # two stray quotes look the same, and swallow rows
                    reading.change(record.place, "a quoted cell's lines were joined", record.text)
                yield record
            start = table.line_num + 1
    except csv.Error as error:
        raise TirgumError(
            f"{name}, line {start}: a quoted cell does not end properly ({error}); "
            "if quotes are plain text in this file, set `quotes: false`"
        ) from None


def _find_delimiter(name: str, lines: list[str], fits: Callable[[list[str]], bool]) -> str:
    sample = list(islice(filter(str.strip, lines), _SAMPLE_ROWS))
    if 2 * sum("\t" in line for line in sample) >= len(sample):
        return "\t"

    def fitting(delimiter: str, quotes: bool) -> tuple[int, int]:
        """How many rows fit, and how many of those have the commonest width."""
        widths = Counter[int]()
        with suppress(TirgumError):
            for record in _records(name, sample, delimiter, quotes, Reading()):
                widths[len(record.cells)] += fits(record.cells)
        return widths.total(), max(widths.values(), default=0)

    # Rows that fit only with quotes as text count too, so that a bad quote is what gets reported.
    counts = {mark: (fitting(mark, True), fitting(mark, False)) for mark in "\t;,|"}
    first, second, *_ = sorted(
        counts, key=lambda mark: (max(counts[mark]), counts[mark]), reverse=True
    )
    if any(max(counts[first])) and counts[first] == counts[second]:
        raise TirgumError(
            f"{name}: both {first!r} and {second!r} could part the columns; set `delimiter`"
        )
    return first


def _quoted_by_a_spreadsheet(text: str) -> bool:
    """Plain TSV keeps quotes as text. A spreadsheet quotes the cells that need it, or all text."""
    if '"' not in text:
        return False
    bare = _QUOTED_CELL.sub("", text)
    needed = (re.search('[",;\n]', cell[1:-1]) for cell in _QUOTED_CELL.findall(text))
    return '"' not in bare and (all(needed) or not any(map(str.isalpha, bare)))


def find_header(records: Sequence[Record], headings: Sequence[int | str]) -> Layout | None:
    """The layout whose header is the first row that holds all the named headings."""
    wanted = [heading.casefold() for heading in headings if isinstance(heading, str)]
    for at, record in enumerate(records[:_SAMPLE_ROWS]):
        cells = [cell.casefold() for cell in record.cells]
        if all(heading in cells for heading in wanted):
            if twice := [heading for heading in wanted if cells.count(heading) > 1]:
                raise TirgumError(f"{record.place}: two columns are headed {twice[0]!r}")
            columns = [
                cells.index(heading.casefold()) if isinstance(heading, str) else heading - 1
                for heading in headings
            ]
            return Layout(at + 1, columns, len(cells))
    return None


def check_width(record: Record, width: int | None) -> None:
    """A cell past the last column is text that lost its quotes, and has shifted the rest."""
    if width and len(record.cells) > width:
        raise TirgumError(
            f"{record.place}: more than {width} columns; quote text that holds the delimiter, "
            "or set `columns` by number"
        )


def chosen_layout(records: Sequence[Record], source: Source, name: str, top: int) -> Layout:
    """The layout that `columns` asks for. If it names no heading, the header ends at `top`."""
    if not (layout := find_header(records, source.columns)):
        raise TirgumError(f"{name}: no row has the headings {list(source.columns)} of `columns`")
    named = any(isinstance(column, str) for column in source.columns)
    return layout if named else Layout(top, layout.columns, None)


def below_header(records: Sequence[Record], top: int, reading: Reading[Any]) -> Iterator[Record]:
    """The rows of data. The header is dropped wherever it stands, as in tables that were joined."""
    for at, record in enumerate(records):
        if at < top or (top and record.cells == records[top - 1].cells):
            reading.drop(record.place, "a title or header", record.text)
        else:
            yield record
