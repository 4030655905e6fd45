"""A zipped SWORD module of the 66 books."""

import html
import re
from functools import lru_cache
from pathlib import Path

from pysword.modules import SwordModules

from tirgum.corpus.verses import BOOKS, Passage, Row
from tirgum.errors import TirgumError

_NOT_VERSE_TEXT = re.compile(r"<(title|note)\b[^>]*(?<!/)>.*?</\1>|<[^>]*>", re.DOTALL)


def read_sword(path: Path) -> list[Row]:
    modules = SwordModules(path)
    bible = modules.get_bible_from_module(next(iter(modules.parse_modules())))
    if hasattr(bible, "_decompressed_text"):
        # pysword inflates a whole book again for each verse: 16 s for a Bible, against 0.2 s.
        bible._decompressed_text = lru_cache(maxsize=1)(bible._decompressed_text)
    books = [book for part in bible.get_structure().get_books().values() for book in part]
    if len(books) != len(BOOKS):
        raise TirgumError(f"{path}: the module has {len(books)} books, not {len(BOOKS)}")

    rows = []
    for number, book in enumerate(books, 1):
        passages = [
            Passage.of(number, chapter, verse)
            for chapter, length in enumerate(book.chapter_lengths, 1)
            for verse in range(1, length + 1)
        ]
        for passage, markup in zip(passages, bible.get_iter(book.name, clean=False), strict=True):
            rows.append(Row(passage, html.unescape(_NOT_VERSE_TEXT.sub("", markup)).strip()))
    return rows
