"""A SWORD Bible module: `mods.d/` and `modules/`, in a folder or an archive."""

import html
import re
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from pysword.modules import SwordModules

from tirgum.corpus.books import book_number
from tirgum.corpus.readers.reading import Document, Reading
from tirgum.corpus.sources import Source
from tirgum.corpus.verses import Passage, Place, Row


def read(documents: list[Document], source: Source) -> Reading[Row]:
    rows = []
    with TemporaryDirectory() as folder:
        for d in documents:
            (Path(folder) / d.member).parent.mkdir(parents=True, exist_ok=True)
            (Path(folder) / d.member).write_bytes(d.content)
        modules = SwordModules(folder)
        bible = modules.get_bible_from_module(next(iter(modules.parse_modules())))
        bible._decompressed_text = lru_cache(maxsize=1)(bible._decompressed_text)
        for book in [book for part in bible.get_structure().get_books().values() for book in part]:
            passages = [
                Passage.of(book_number(book.osis_name), chapter, verse)
                for chapter, length in enumerate(book.chapter_lengths, 1)
                for verse in range(1, length + 1)
            ]
            for passage, markup in zip(
                passages, bible.get_iter(book.name, clean=False), strict=True
            ):
                text = re.sub(r"(?s)<(title|note)\b[^>]*(?<!/)>.*?</\1>|<[^>]*>", "", markup)
                rows.append(
                    Row(passage, html.unescape(text).strip(), Place(source.label, str(passage)))
                )
    return Reading(rows)
