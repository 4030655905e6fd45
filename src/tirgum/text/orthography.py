"""How a text usually writes each word, so that output gets back what tokens have lost.

Tokens have one case, and one letter for each sound that Ge'ez script can write in two ways.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import mode
from typing import Self

import regex

from tirgum.text.clean import without_escapes
from tirgum.text.tokens import SENTENCE_ENDS
from tirgum.text.transliterate import HOMOPHONES

_LETTERS = r"[\p{L}\p{M}\u200c\u200d]+"
_WORD = regex.compile(rf"{_LETTERS}(?:[-.]{_LETTERS})*")
_MARKS_AND_WORD = regex.compile(rf"(\P{{L}}*)({_WORD.pattern})")

# Each straight quote, with its forms where it opens a quotation, and then anywhere else.
_QUOTES = [
    (forms[0], regex.compile(rf"(?<{is_opening}[^\s(\[—'\"‘“])[{forms}]"))
    for forms in ('"“”', "'‘’")
    for is_opening in "!="
]

_RARE_LETTERS = {chr(usual): chr(rare) for rare, usual in HOMOPHONES.items()}
_HAS_HOMOPHONE = regex.compile(f"[{''.join([*_RARE_LETTERS, *_RARE_LETTERS.values()])}]")
_WINDOWS = (2, 2), (2, 0), (0, 2), (1, 1), (0, 0)  # letters before and after, widest first
_WEIGHT_AFTER_MARK = 0.01  # a capital there may only open a quotation
_LEAST_CASES = 3

Context = tuple[str, str]  # the word before, and the marks after it


def _plain(word: str, lowercase: bool) -> str:
    return (word.lower() if lowercase else word).translate(HOMOPHONES)


def _opens_sentence(context: Context) -> bool:
    return not context[0] or not SENTENCE_ENDS.isdisjoint(context[1])


def _in_context(lines: Iterable[str]) -> Iterator[tuple[Context, str]]:
    """The word before matters only where a mark follows it."""
    for line in lines:
        before = ""
        for between, word in _MARKS_AND_WORD.findall(line):
            marks = between.replace(" ", "")
            yield (before.lower() if marks else before and " ", marks), word
            before = word


def _windows(word: str, at: int) -> list[tuple[object, ...]]:
    """The consonants around a letter, which the forms of one word share."""
    rows = [ord(letter) // 8 for letter in f"  {word}  "]
    return [(before, *rows[at + 2 - before : at + 3 + after]) for before, after in _WINDOWS]


@dataclass(frozen=True)
class Orthography:
    lowercase: bool = False  # whether the tokens are
    spellings: Sequence[str] = ()  # of the words that have capitals, or could have another letter
    capitals_after: Sequence[str] = ()  # such as `said,`
    quotes: str = "\"\"''"  # the opening and the closing one, double and then single

    @classmethod
    def learn(cls, lines: Iterable[str], lowercase: bool) -> Self:
        """From text as it was written."""
        text = "\n".join(lines := list(lines))
        quotes = (mode(form.findall(text) or plain) for plain, form in _QUOTES)
        lines = map(without_escapes, lines)
        if lowercase:
            uses = Counter(_in_context(lines))
        else:
            uses = Counter(((" ", ""), word) for word in _WORD.findall(" ".join(lines)))
        forms: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for (context, word), count in uses.items():
            if not _opens_sentence(context):
                weight = _WEIGHT_AFTER_MARK if context[1] else 1
                forms[_plain(word, lowercase)][word] += count * weight
        usual = {key: max(own, key=own.__getitem__) for key, own in forms.items()}

        capitals: dict[str, Counter[bool]] = defaultdict(Counter)
        for (context, word), count in uses.items():
            if context[1] and not _opens_sentence(context):
                is_name = not usual[_plain(word, lowercase)].islower()
                capitals["".join(context)][word[0].isupper()] += 0 if is_name else count
        return cls(
            lowercase,
            sorted(w for key, w in usual.items() if w != key or _HAS_HOMOPHONE.search(w)),
            sorted(
                key for key, n in capitals.items() if n[True] >= max(_LEAST_CASES, n[False] + 1)
            ),
            "".join(quotes),
        )

    @cached_property
    def _usual(self) -> dict[str, str]:
        return {_plain(word, self.lowercase): word for word in self.spellings}

    @cached_property
    def _capitals_after(self) -> set[str]:
        return set(self.capitals_after)

    @cached_property
    def _rare_lead(self) -> dict[tuple[object, ...], int]:
        """In each window, how many more words have the rare letter than the usual one."""
        lead: dict[tuple[object, ...], int] = defaultdict(int)
        for key, word in self._usual.items():
            for at in (letter.start() for letter in _HAS_HOMOPHONE.finditer(word)):
                for window in _windows(key, at):
                    lead[window] += 1 if ord(word[at]) in HOMOPHONES else -1
        return dict(lead)

    def _spell(self, word: regex.Match[str]) -> str:
        """A word that the text lacks is spelt like those with the same consonants."""

        def letter(found: regex.Match[str]) -> str:
            leads = map(self._rare_lead.get, _windows(word[0], found.start()))
            is_rare = next(filter(None, leads), 0) > 0
            return _RARE_LETTERS.get(found[0], found[0]) if is_rare else found[0]

        return self._usual.get(word[0]) or _HAS_HOMOPHONE.sub(letter, word[0])

    def restore(self, words: Sequence[str], fixed: Container[int] = ()) -> list[str]:
        """The words and marks of a line, but for those in the `fixed` places."""
        restored, before, marks = [], "", ""
        for at, word in enumerate(words):
            if at not in fixed:
                word = _WORD.sub(self._spell, word)
                opens = _opens_sentence((before, marks)) or before + marks in self._capitals_after
                word = word[:1].title() + word[1:] if opens and self.lowercase else word
            restored.append(word)
            is_word = any(map(str.isalnum, word))
            before, marks = (word.lower(), "") if is_word else (before, marks + word)
        return restored

    def with_quotes(self, text: str) -> str:
        for (_, form), quote in zip(_QUOTES, self.quotes, strict=True):
            text = form.sub(quote, text)
        return text
