"""Turning one side of a source into tokens, with a note of each line whose letters change."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

from tirgum.corpus.pairs import Pair
from tirgum.corpus.readers import holds, read_side, read_verses
from tirgum.corpus.readers.reading import Event
from tirgum.corpus.sources import Source
from tirgum.corpus.trace import Note, Notes
from tirgum.corpus.verses import Place
from tirgum.errors import TirgumError
from tirgum.text.clean import without_escapes
from tirgum.text.language import why_not_english
from tirgum.text.target import Target

_NOT_LETTER = re.compile(r"[\W_ʼ]+")


def reader_notes(events: Iterable[Event]) -> list[Note]:
    return [Note(e.action, e.reason, text=e.text, places=[e.place]) for e in events]


def _why_not_words(texts: Sequence[str]) -> str | None:
    """A column of numbers was taken for text, or a code page could not hold the script."""
    whole = "".join(texts)
    lost = whole.count("??")
    if lost and lost > sum(map(str.isalpha, whole)):
        return "its letters were saved as `?`; save the original again as UTF-8"
    return "it holds no letters" if whole and not any(map(str.isalpha, whole)) else None


def check_sides(
    sources: Sequence[Source], english: Sequence[str], tigrinya: Sequence[str], target: Target
) -> None:
    """Refuse raw text that is not in its side's language."""
    faults = [
        f"{source.label} cannot be the {side} side: {cause}"
        for source, side, cause in (
            (sources[0], "English", _why_not_words(english) or why_not_english(english)),
            (
                sources[-1],
                f"target ({target.language})",
                _why_not_words(tigrinya) or target.why_not(tigrinya),
            ),
        )
        if cause
    ]
    if faults:
        worded = english and not _why_not_words(english) and not _why_not_words(tigrinya)
        swapped = worded and not why_not_english(tigrinya) and not target.why_not(english)
        raise TirgumError("; ".join(faults) + (". Are the two sides swapped?" if swapped else ""))


def _letters(text: str) -> str:
    return _NOT_LETTER.sub("", unicodedata.normalize("NFC", text))


def target_tokens(text: str, place: Place, target: Target, notes: list[Note]) -> str:
    tokens = target.prepare(text)
    before, after = _letters(without_escapes(text)), _letters(target.restore(tokens))
    if before != after:
        old, new = Counter(before), Counter(after)
        change = f"{''.join(old - new)} → {''.join(new - old)}"
        notes.append(Note("changed", "letters were normalised", text=change, places=[place]))
    return tokens


def read_target_side(source: Source, target: Target) -> tuple[list[Pair], Notes]:
    """A source's text in the target language, as pairs with no English."""
    if holds(source) == "verses":
        verses = read_verses(source)
        lines = [(str(row.passage), row.text, row.place) for row in verses.rows]
        notes = reader_notes(verses.events)
    else:
        side = read_side(source, ("en", target.language))
        lines = [(str(line.number), line.text, line.place) for line in side.rows]
        notes = reader_notes(side.events)
    check_sides([source], [], [text for _, text, _ in lines], target)
    found, part = [], Notes(notes)
    for name, text, place in lines:
        if tokens := target_tokens(text, place, target, notes):
            found.append(Pair(part.new_id(f"{source.name}:{name}", [place]), "", tokens, "", text))
        else:
            notes.append(Note("dropped", "no text", places=[place]))
    return found, part
