"""Finding text that also stands in a tuning or test set, whatever its case and punctuation.

Two lines of one language share text if
- one of them equals the other, or one of the other's sentences;
- they have a sentence of SENTENCE_WORDS or more in common; or
- one of them, or one of its sentences, has PASSAGE_WORDS or more and stands inside the other.
Shorter matches, such as "he said" or "Amen", are the language's stock and not a leak.
Markup and a number in front of a line are ignored. Two pairs also leak if they share a verse.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, dropwhile
from typing import NamedTuple

from tirgum.corpus.pairs import Pair, verses_in
from tirgum.corpus.trace import Note
from tirgum.corpus.verses.passages import Verse
from tirgum.text.escape import unescape
from tirgum.text.language import Language, Languages

SENTENCE_WORDS = 4
PASSAGE_WORDS = 8

# English's tokeniser leaves a full stop on its word if the next word is in lower case.
_ATTACHED_STOP = re.compile(r"(?<!\S)([^\s.]+)\.(?= )")
_TAG = re.compile(r"&lt; (?:/ )?\{?[A-Za-z]\S*(?: \S+){0,30}? &gt;")
# Writers differ on these two, which sound alike. They stay two letters in the tokens.
_ONE_SPELLING = str.maketrans("አ", "ኣ")

Words = tuple[str, ...]


class Leak(NamedTuple):
    split: str  # the held-out set, such as `verse/test`
    id: str  # of the held-out pair; empty if only the book is held out
    side: int | None  # that shares text; None if the verse is shared, in whatever words


@cache
def _letter_or_space(character: str) -> str:
    is_sign = unicodedata.category(character)[0] in "PS"
    return " " if is_sign else character.translate(_ONE_SPELLING)


def _runs(words: Words) -> Iterator[Words]:
    """Every run of PASSAGE_WORDS."""
    return zip(*(words[start:] for start in range(PASSAGE_WORDS)), strict=False)


def _holds(words: Words, run: Words) -> bool:
    return f" {' '.join(run)} " in f" {' '.join(words)} "


class Wording:
    """The words of one side's lines, without case, punctuation, markup or a number in front."""

    def __init__(self, language: Language) -> None:
        self._ends, spell = language.sentence_ends, language.spell
        # Case is a letter in transliterated text, so it is folded in the text's own script.
        self.of_token = cache(
            lambda token: "".join(map(_letter_or_space, spell(token).casefold())).split()
        )

    def parse(self, tokens: str) -> tuple[Words, list[Words]]:
        """The line's words, and its sentences if it has several."""
        sentences: list[list[str]] = [[]]
        for token in _ATTACHED_STOP.sub(r"\1 .", _TAG.sub("", tokens)).split():
            if token in self._ends:
                sentences.append([])
            else:
                sentences[-1] += self.of_token(token)
        parts = (tuple(dropwhile(str.isdecimal, sentence)) for sentence in sentences)
        found = list(filter(None, parts))
        return tuple(chain(*(found or sentences))), found if len(found) > 1 else []


class _Lines:
    """One side of the held-out pairs, indexed so that a search takes time linear in its line."""

    def __init__(self, wording: Wording) -> None:
        self._parse = wording.parse
        # Keys have no spaces, so that "ice-cream", "ice cream" and "icecream" are one.
        self._whole: dict[str, list[Leak]] = defaultdict(list)
        self._sentences: dict[str, list[Leak]] = defaultdict(list)
        self._by_start: dict[Words, list[tuple[Words, Leak]]] = defaultdict(list)
        self._by_any_run: dict[Words, list[tuple[Words, Leak]]] = defaultdict(list)

    def add(self, tokens: str, leak: Leak) -> None:
        line, sentences = self._parse(tokens)
        if line:
            self._whole["".join(line)].append(leak)
        for sentence in sentences:
            self._sentences["".join(sentence)].append(leak)
        for part in [line, *sentences]:
            self._by_start[part[:PASSAGE_WORDS]].append((part, leak))
        for run in _runs(line):
            self._by_any_run[run].append((line, leak))

    def matches(self, tokens: str) -> Iterator[Leak]:
        line, sentences = self._parse(tokens)
        for part in [line, *sentences]:
            key = "".join(part)
            yield from self._whole.get(key, ())
            if part is line or len(part) >= SENTENCE_WORDS:
                yield from self._sentences.get(key, ())
            around = self._by_any_run.get(part[:PASSAGE_WORDS], ())
            yield from (leak for held, leak in around if _holds(held, part))
        for at, run in enumerate(_runs(line)):
            for held, leak in self._by_start.get(run, ()):
                if line[at : at + len(held)] == held:
                    yield leak


class HeldOut:
    """The text that nothing may learn from."""

    def __init__(
        self,
        splits: Mapping[str, Iterable[Pair]],
        languages: Languages,
        books: Mapping[str, Sequence[int]] | None = None,
    ) -> None:
        """`books` gives those that a split holds out whole, in whatever translation."""
        self._languages, self._sides = languages, [_Lines(Wording(one)) for one in languages]
        self._verses: dict[Verse, Leak] = {}
        self._books = {book: split for split, held in (books or {}).items() for book in held}
        for split, pairs in splits.items():
            for pair in pairs:
                for side, lines in enumerate(self._sides):
                    lines.add(pair.tokens[side], Leak(split, pair.id, side))
                self._verses |= dict.fromkeys(verses_in(pair.id), Leak(split, pair.id, None))

    def leaks(self, pair: Pair) -> Iterator[Leak]:
        """The held-out pairs that share text with this one. Either side may be empty."""
        for lines, tokens in zip(self._sides, pair.tokens, strict=True):
            yield from lines.matches(tokens)
        for verse in verses_in(pair.id):
            if verse.book in self._books:
                yield Leak(self._books[verse.book], "", None)
            if verse in self._verses:
                yield self._verses[verse]

    def screen(
        self,
        pairs: Iterable[Pair],
        notes: list[Note],
        role: str,
        dataset: str = "",
        keep: bool = False,
    ) -> list[Pair]:
        """The pairs that leak nothing, or all if `keep`. Each leak of this `role` gets a note."""
        kept = []
        for pair in pairs:
            leak = next(self.leaks(pair), None)
            if keep or not leak:
                kept.append(pair)
            if leak:
                text = unescape(pair.left if leak.side == 0 else pair.right or pair.left)
                reason = f"{role} is from a book that {leak.split} holds out"
                if leak.id:
                    shared = (
                        "a verse"
                        if leak.side is None
                        else f"{self._languages[leak.side].name} text"
                    )
                    reason = f"{role} shares {shared} with {leak.split}"
                    text = f"{text} (see {leak.id})"
                notes.append(Note("leaked" if keep else "dropped", reason, pair.id, dataset, text))
        return kept
