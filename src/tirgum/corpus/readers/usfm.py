"""USFM books, through sil-machine's parser. What is not verse text is dropped on record."""

import logging
import re
from functools import cache
from typing import Any

from machine.corpora import (
    UsfmElementType,
    UsfmParser,
    UsfmParserHandler,
    UsfmParserState,
    UsfmStylesheet,
    UsfmTextType,
)
from machine.scripture import ALL_BOOK_IDS

from tirgum.corpus.readers.reading import NOTE_GAP, Document, Reading, numbered, without_gaps
from tirgum.corpus.sources import Source
from tirgum.corpus.verses.books import BOOKS, book_number
from tirgum.corpus.verses.passages import Passage, Place, Row
from tirgum.errors import TirgumError, errors_at

MAX_DEPTH = 100

_NOTES = (UsfmElementType.NOTE, UsfmElementType.SIDEBAR)
_VERSE_STYLES = (UsfmTextType.VERSE_TEXT, UsfmTextType.NOT_SPECIFIED)
_INSIDE_VERSES = ("qac", "jmp")  # the stylesheet has these as other text, but they mark words
_NOT_WORDS = "a figure, reference or other number"
# The parser takes these for text where its stylesheet lacks their marker, as it lacks `\zaln-s`.
_MILESTONE = r"\\[\w+-]++\s*+(?:\|[^\\]*+)?\\\*|\\[\w+]+-s\s*\|[^\\\n]*"
_ATTRIBUTES = r'\|(?:\\"|[^\\|])*+(?=\\\+?[\w-]+\*)'  # they end at their span's end
_NEWER_SPANS = re.compile(r"(?<=\\)(\+?)(?:ref|ta|wl)\b")  # of USFM 3.1; all three hold verse text
_log = logging.getLogger(__name__)


def read(documents: list[Document], source: Source) -> Reading[Row]:
    reading = Reading[Row]()
    for document in documents:
        text = _as_the_parser_knows("\n".join(document.lines()))
        collector = _Collector(document.name, reading)
        try:
            UsfmParser(text, collector, _stylesheet()).process_tokens()
        except (AssertionError, LookupError, RuntimeError, StopIteration, ValueError):
            raise TirgumError(f"{collector.place}: a marker here or below is malformed") from None
    return reading


def _as_the_parser_knows(usfm: str) -> str:
    """Without milestones and attributes, which hold no verse text. Lines keep their numbers."""
    removed_breaks = 0

    def remove(markup: re.Match[str]) -> str:
        """A break inside markup parts no words, so it moves to the end of the line."""
        nonlocal removed_breaks
        if markup[0] != "\n":
            removed_breaks += markup[0].count("\n")
            return ""
        breaks, removed_breaks = 1 + removed_breaks, 0
        return "\n" * breaks

    usfm = re.sub(f"{_MILESTONE}|{_ATTRIBUTES}|\n", remove, usfm)
    return _NEWER_SPANS.sub(r"\1w", usfm)


@cache
def _stylesheet() -> UsfmStylesheet:
    return UsfmStylesheet("usfm.sty", "usfm_sb.sty")  # the second adds study notes


class _Collector(UsfmParserHandler):
    """Sorts each piece of text into the open verse or an event."""

    def __init__(self, file: str, reading: Reading[Row]) -> None:
        self.place = Place.line(file, 1)
        self._reading = reading
        self._book: int | None = None  # 0 for front matter, a glossary and the like
        self._chapter: int | None = None
        self._verse: Row | None = None
        self._words: list[str] = []
        self._verse_in_paragraph = False
        self._aside_start = self.place, ""  # where the text that is being dropped began, and why
        self._aside: list[str] = []

    def got_marker(self, state: UsfmParserState, marker: str) -> None:
        self.place = Place.line(self.place.file, state.line_number)
        if re.match(r"[cv]\d", marker):
            raise TirgumError(f"{self.place}: \\{marker[:20]} needs a space before its number")
        if len(state.stack) > MAX_DEPTH:
            raise TirgumError(f"{self.place}: markers nested deeper than the limit of {MAX_DEPTH}")

    def start_book(self, state: UsfmParserState, marker: str, code: str) -> None:
        self.end_usfm(state)
        if code not in ALL_BOOK_IDS:
            raise TirgumError(f"{self.place}: \\id gives {code!r}, which is no book's code")
        self._book, self._chapter = book_number(code) if code in BOOKS else 0, None

    def chapter(self, state: UsfmParserState, number: str, *others: Any) -> None:
        self.end_usfm(state)
        if not re.fullmatch(r"\d{1,3}", number):
            raise TirgumError(f"{self.place}: {number[:20]!r} is not a chapter's number")
        self._chapter = int(number)

    def verse(
        self,
        state: UsfmParserState,
        number: str,
        marker: str,
        alt_number: str | None,
        pub_number: str | None,
    ) -> None:
        if self._book == 0:
            return
        with errors_at(self.place):
            if self._book is None or self._chapter is None:
                raise TirgumError("a verse comes before the book's \\id or the chapter's \\c")
            passage = numbered(self._book, self._chapter, number)
        self._verse_in_paragraph = True
        self._open(passage, number)
        for other in filter(None, (alt_number, pub_number)):
            self._reading.drop(self.place, _NOT_WORDS, other)

    def _open(self, passage: Passage, number: str) -> None:
        self._end_aside()
        if self._verse and self._verse.passage == passage and number[-1].isalpha():
            self._reading.change(self.place, "a part of a verse joined to the rest", number)
            self._words.append(" ")
        else:
            self._end_verse()
            self._verse = Row(passage, "", self.place)

    def start_para(self, state: UsfmParserState, marker: str, unknown: bool, *others: Any) -> None:
        self._end_aside()
        self._verse_in_paragraph = False
        self._words.append(" ")
        if unknown and self._verse:
            self._reading.change(self.place, "an unknown marker removed", f"\\{marker}")

    def start_cell(self, state: UsfmParserState, *others: Any) -> None:
        self._words.append(" ")

    def opt_break(self, state: UsfmParserState) -> None:
        self.text(state, " ")

    def unmatched(self, state: UsfmParserState, marker: str) -> None:
        self._reading.change(self.place, "an end marker with no start removed", f"\\{marker}")

    def end_note(self, state: UsfmParserState, marker: str, closed: bool) -> None:
        if not closed:
            place = self._aside_start[0] if self._aside else self.place
            reason = "a note with no end marker, taken to end with its verse or paragraph"
            _log.warning("%s: %s", place, reason)
            self._reading.change(place, reason, "".join(self._aside))
            self._words.append(" ")
        self._words.append(NOTE_GAP)
        self._end_aside()

    def text(self, state: UsfmParserState, text: str) -> None:
        reason = self._why_not_verse_text(state)
        if not reason:
            self._end_aside()
            self._words.append(text)
            return
        if not self._aside or reason != self._aside_start[1]:
            self._end_aside()
            self._aside_start = Place.line(self.place.file, max(state.line_number, 1)), reason
        self._aside.append(text)
        self._words.append(NOTE_GAP)

    def _why_not_verse_text(self, state: UsfmParserState) -> str:
        if self._book == 0:
            return "not a book of verses"
        if any(element.type in _NOTES for element in state.stack):
            return "a note"
        # \d is a psalm's title or a stanza's letter, unless a verse starts inside it.
        title = state.para_tag and state.para_tag.marker == "d" and not self._verse_in_paragraph
        if title or not state.is_verse_para:
            return "a heading or introduction"
        for tag in state.char_tags:
            if tag.text_type not in _VERSE_STYLES and tag.marker not in _INSIDE_VERSES:
                return _NOT_WORDS
        return "" if self._verse else "text outside any verse"

    def end_usfm(self, state: UsfmParserState) -> None:
        self._end_aside()
        self._end_verse()

    def _end_aside(self) -> None:
        if (text := "".join(self._aside)).strip():
            self._reading.drop(*self._aside_start, text)
        self._aside.clear()

    def _end_verse(self) -> None:
        if self._verse:
            text = without_gaps("".join(self._words))
            self._reading.rows.append(self._verse._replace(text=text))
        self._verse = None
        self._words.clear()
