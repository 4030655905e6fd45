"""One reader a format. Each turns a source's file into rows, and the aligner sees only rows."""

from collections.abc import Callable
from pathlib import Path

from tirgum.corpus.download import fetch
from tirgum.corpus.readers.chapter_json import read_chapter_json
from tirgum.corpus.readers.sword import read_sword
from tirgum.corpus.readers.verse_table import read_verse_table
from tirgum.corpus.sources import Source
from tirgum.corpus.verses import Row
from tirgum.errors import TirgumError

READERS: dict[str, Callable[[Path, Source], list[Row]]] = {
    "chapter-json": lambda path, source: read_chapter_json(path, source.members),
    "sword": lambda path, source: read_sword(path),
    "verse-table": lambda path, source: read_verse_table(path),
}


def read_rows(source: Source) -> list[Row]:
    if source.format not in READERS:
        raise TirgumError(
            f"the source {source.name} is in the format {source.format}; "
            f"a corpus needs one with verse numbers ({', '.join(READERS)})"
        )
    return READERS[source.format](fetch(source), source)
