"""Plain text with one segment a line."""

from tirgum.corpus.readers.reading import Document, Line, Reading
from tirgum.corpus.sources import Source
from tirgum.corpus.verses.passages import Place


def read(documents: list[Document], source: Source) -> Reading[Line]:
    rows: list[Line] = []
    for document in documents:
        for number, line in enumerate(document.segments(), 1):
            rows.append(Line(len(rows) + 1, line, Place.line(document.name, number)))
    return Reading(rows)
