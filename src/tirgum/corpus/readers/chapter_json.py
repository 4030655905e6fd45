"""A file for each chapter: `{bookNumber, chapter, verses: [{verse, verseEnd?, text}]}`."""

import json
import re
from typing import Any

import webencodings

from tirgum.corpus.readers.reading import Document, Reading
from tirgum.corpus.sources import Source
from tirgum.corpus.verses.books import CANON_SIZE, book_number
from tirgum.corpus.verses.passages import Passage, Place, Row
from tirgum.errors import TirgumError, errors_at


def read(documents: list[Document], source: Source) -> Reading[Row]:
    rows = []
    for document in documents:
        content = _parse(document)
        for chapter in content if isinstance(content, list) else [content]:
            rows += _rows(chapter, document.name)
    return Reading(rows)


def _parse(document: Document) -> Any:
    try:
        return json.loads(webencodings.decode(document.content, "utf-8", "strict")[0])
    except UnicodeDecodeError as error:
        line = document.content.count(b"\n", 0, error.start) + 1
        raise TirgumError(f"{document.name}, line {line}: not UTF-8; save it as UTF-8") from None
    except json.JSONDecodeError as error:
        raise TirgumError(f"{document.name}, line {error.lineno}: not JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise TirgumError(f"{document.name}: nested too deeply, or a number too long") from None


def _field(entry: Any, key: str, kind: Any) -> Any:
    if not isinstance(entry, dict) or not isinstance(entry.get(key), kind):
        raise TirgumError(f"not a chapter of verses: `{key}` is missing or of the wrong kind")
    return entry[key]


def _number(entry: Any, key: str) -> int:
    text = str(_field(entry, key, int | float | str)).removesuffix(".0")
    if not re.fullmatch(r"\d{1,9}", text):
        raise TirgumError(f"`{key}` is {text[:40]!r}, not a whole number")
    return int(text)


def _rows(chapter: Any, file: str) -> list[Row]:
    with errors_at(file):
        named = isinstance(chapter, dict) and "book" in chapter and "bookNumber" not in chapter
        book = book_number(_field(chapter, "book", str)) if named else None
        where = book or _number(chapter, "bookNumber"), _number(chapter, "chapter")
        if not book and where[0] > CANON_SIZE:
            raise TirgumError(f"`bookNumber` is {where[0]}; past 66, give only `book`, by name")
        verses = _field(chapter, "verses", list)
    rows = []
    for count, verse in enumerate(verses, 1):
        with errors_at(f"{file}, entry {count} of chapter {where[1]}"):
            first = _number(verse, "verse")
            last = _number(verse, "verseEnd") if verse.get("verseEnd") else None
            passage = Passage.of(*where, first, last)
            text = _field(verse, "text", str).replace("\n", " ").strip()
            if re.search("[\0\ud800-\udfff]", text):
                raise TirgumError("the text has an escape that is no character")
        rows.append(Row(passage, text, Place(file, str(passage))))
    return rows
