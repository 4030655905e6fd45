"""Turning one side of a source into tokens, with a note of each line whose letters change."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence

import regex

from tirgum.corpus.pairs import Pair
from tirgum.corpus.readers import holds, read_side, read_verses
from tirgum.corpus.readers.reading import Event, one_line
from tirgum.corpus.sources import Source
from tirgum.corpus.trace import Note, Notes
from tirgum.corpus.verses.passages import Place
from tirgum.errors import TirgumError
from tirgum.text.clean import without_escapes
from tirgum.text.geez import is_geez
from tirgum.text.language import Language, Languages

_NOT_LETTER = regex.compile(r"[^\p{L}\p{N}]+")


def reader_notes(events: Iterable[Event]) -> list[Note]:
    return [Note(e.action, e.reason, text=e.text, places=[e.place]) for e in events]


def _why_not_words(texts: Sequence[str]) -> str | None:
    """A column of numbers was taken for text, or a code page could not hold the script."""
    whole = "".join(texts)
    lost = whole.count("??")
    if lost and lost > sum(map(str.isalpha, whole)):
        return "its letters were saved as `?`; save the original again as UTF-8"
    return "it holds no letters" if whole and not any(map(str.isalpha, whole)) else None


def _faults(sides: Sequence[Sequence[str]], languages: Languages) -> list[str | None]:
    return [
        _why_not_words(texts) or languages[side].why_not(texts, languages[1 - side])
        for side, texts in enumerate(sides)
    ]


def are_swapped(sides: Sequence[Sequence[str]], languages: Languages) -> bool:
    return (
        all(sides) and any(_faults(sides, languages)) and not any(_faults(sides[::-1], languages))
    )


def check_sides(
    sources: Sequence[Source], sides: Sequence[Sequence[str]], languages: Languages
) -> None:
    """Refuse raw text that is not in its side's language."""
    labels = sources[0].label, sources[-1].label
    causes = zip(labels, languages, _faults(sides, languages), strict=True)
    faults = [f"{at} cannot be the {one.name} side: {why}" for at, one, why in causes if why]
    if faults and are_swapped(sides, languages):
        raise TirgumError("; ".join(faults) + ". Are the two sides swapped?")
    if faults:
        hint = "; if its script is right, add that to the language's code, as in `ti-Latn`"
        raise TirgumError("; ".join(faults) + hint * faults[-1].endswith(" script"))


def _letters(text: str) -> str:
    return _NOT_LETTER.sub("", unicodedata.normalize("NFC", text))


def tokens_of(text: str, place: Place, language: Language, notes: list[Note]) -> str:
    words = language.words(text)
    if is_geez(text):
        old, new = _letters(without_escapes(text)), _letters("".join(words))
        if old != new:
            lost, gained = Counter(old) - Counter(new), Counter(new) - Counter(old)
            change = f"{''.join(lost)} → {''.join(gained)}"
            notes.append(Note("changed", "letters were normalised", text=change, places=[place]))
    return " ".join(language.fold(words))


def read_monolingual(source: Source, languages: Languages, side: int) -> tuple[list[Pair], Notes]:
    """A source's text in one of the two languages."""
    if holds(source) == "verses":
        verses = read_verses(source)
        lines = [(str(row.passage), row.text, row.place) for row in verses.rows]
        notes = reader_notes(verses.events)
    else:
        reading = read_side(source, [language.tag for language in languages], side)
        lines = [(str(line.number), line.text, line.place) for line in reading.rows]
        notes = reader_notes(reading.events)
    texts = [text for _, text, _ in lines]
    check_sides([source], ([], texts) if side else (texts, []), languages)
    found, part = [], Notes(notes)
    for name, text, place in lines:
        if tokens := tokens_of(text, place, languages[side], notes):
            name = part.new_id(f"{source.name}:{name}", [place])
            found.append(Pair.of_one_side(name, side, tokens, one_line(text)))
        else:
            notes.append(Note("dropped", "no text", places=[place]))
    return found, part
