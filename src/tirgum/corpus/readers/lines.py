"""Plain text with one segment a line."""

from tirgum.corpus.readers.reading import Document, Line, Reading
from tirgum.corpus.sources import Source
from tirgum.corpus.verses import Place


def read(documents: list[Document], source: Source) -> Reading[Line]:
    rows: list[Line] = []
    for document in documents:
        lines = [line.strip() for line in document.lines()]
        while lines and not lines[-1]:
            lines.pop()
        for number, line in enumerate(lines, 1):
            rows.append(Line(len(rows) + 1, line, Place.line(document.name, number)))
    return Reading(rows)
