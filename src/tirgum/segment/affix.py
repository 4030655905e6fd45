"""Shallow segmentation: the longest listed prefix and suffix, from character n-gram counts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import Any, Self

from tirgum.segment.marks import Analysis
from tirgum.segment.segmenter import Segmenter, record
from tirgum.segment.words import can_cut, is_word

_VOWELS = "aeiouEI"
_SIXTH_ORDER = "I"
_AFFIXES = {"type": "array", "items": {"type": "string", "minLength": 1}}


def count_affixes(
    words: Set[str], min_stem: int, max_affix: int
) -> tuple[Counter[str], Counter[str]]:
    """For each first and last n-gram, count the word types that leave another word without it.

    Plain counts would rank the commonest syllables first, whether or not they ever come off.
    A prefix is whole syllables, and a suffix may start at a syllable's vowel.
    """
    prefixes: Counter[str] = Counter()
    suffixes: Counter[str] = Counter()
    for word in words:
        for size in range(1, min(max_affix, len(word) - min_stem) + 1):
            if word[size:] in words and word[size - 1] in _VOWELS and _can_part(word, size):
                prefixes[word[:size]] += 1
            # A suffix's vowel takes the place of a sixth order: `amIlaKI`, `amIlaK +u`.
            rest = word[:-size]
            if (rest in words or rest + _SIXTH_ORDER in words) and _can_part(word, len(rest)):
                suffixes[word[-size:]] += 1
    return prefixes, suffixes


def _can_part(word: str, position: int) -> bool:
    """A sixth order's `I` only spells its consonant out, so it starts no piece."""
    spells_consonant = word[position] == _SIXTH_ORDER and word[position - 1] not in _VOWELS + "W"
    return can_cut(word, position) and not spells_consonant


def _commonest(counts: Counter[str], size: int) -> list[str]:
    return sorted(counts, key=lambda affix: (-counts[affix], affix))[:size]


class AffixStemmer(Segmenter):
    method = "affix"
    defaults = {"min_stem": 5, "prefixes": 100, "suffixes": 100, "max_affix": 7}
    model_schema = record(
        min_stem={"type": "integer", "minimum": 1}, prefixes=_AFFIXES, suffixes=_AFFIXES
    )

    def __init__(self, model: Mapping[str, Any]) -> None:
        super().__init__(model)
        self._min_stem = int(model["min_stem"])
        self._prefixes = frozenset(model["prefixes"])
        self._suffixes = frozenset(model["suffixes"])
        self._max_affix = max(map(len, self._prefixes | self._suffixes), default=0)

    @classmethod
    def learn(cls, settings: Mapping[str, Any], lines: Iterable[str]) -> Self:
        words = set(filter(is_word, {token for line in lines for token in line.split()}))
        prefixes, suffixes = count_affixes(words, settings["min_stem"], settings["max_affix"])
        return cls(
            {
                "min_stem": settings["min_stem"],
                "prefixes": _commonest(prefixes, settings["prefixes"]),
                "suffixes": _commonest(suffixes, settings["suffixes"]),
            }
        )

    def analyse(self, word: str) -> Analysis:
        prefix = self._longest_prefix(word)
        rest = word.removeprefix(prefix)
        suffix = self._longest_suffix(rest)
        pieces = (prefix, rest.removesuffix(suffix), suffix)
        return Analysis(tuple(filter(None, pieces)), 1 if prefix else 0)

    def _sizes(self, word: str) -> range:
        """The affix lengths that leave enough of a stem, longest first."""
        return range(min(self._max_affix, len(word) - self._min_stem), 0, -1)

    def _longest_prefix(self, word: str) -> str:
        for size in self._sizes(word):
            if word[:size] in self._prefixes and _can_part(word, size):
                return word[:size]
        return ""

    def _longest_suffix(self, word: str) -> str:
        for size in self._sizes(word):
            if word[-size:] in self._suffixes and _can_part(word, len(word) - size):
                return word[-size:]
        return ""
