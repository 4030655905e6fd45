"""Shallow segmentation: the longest listed prefix and suffix, from character n-gram counts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import Any, Self

from tirgum.segment.marks import Analysis
from tirgum.segment.segmenter import Segmenter, count, count_words, record, spelling_of
from tirgum.segment.words import TRANSLITERATED, Spelling

_VOWELS = "aeiouEI"
_SIXTH_ORDER = "I"
# Syllables that are no affix (`se`, `qe`) still leave a word behind about one time in twenty.
_MIN_SHARE = 0.1
_AFFIXES = {"type": "array", "items": {"type": "string", "minLength": 1}}


def _prefix_evidence(
    words: Set[str], spelling: Spelling, min_stem: int, max_affix: int
) -> Iterator[tuple[str, bool]]:
    """Each word's first n-grams, and whether each is whole syllables before another word."""
    for word in words:
        for size in _sizes(word, min_stem, max_affix):
            ends_syllable = spelling is not TRANSLITERATED or word[size - 1] in _VOWELS
            comes_off = ends_syllable and word[size:] in words
            yield word[:size], comes_off and _can_part(spelling, word, size)


def _suffix_evidence(
    words: Set[str], spelling: Spelling, min_stem: int, max_affix: int
) -> Iterator[tuple[str, bool]]:
    """Each word's last n-grams, and whether what is left is another word.

    A suffix's vowel takes the place of the last one, so `seberu` is evidence for `seber +e`.
    """
    for word in words:
        for size in _sizes(word, min_stem, max_affix):
            rest = word[:-size]
            endings = [""] if rest[-1] in _VOWELS else ["", *_VOWELS]
            comes_off = any(rest + end in words and rest + end != word for end in endings)
            yield word[-size:], comes_off and _can_part(spelling, word, len(rest))


def _rank(evidence: Iterable[tuple[str, bool]]) -> list[str]:
    """The n-grams that come off more than by chance, by the number of words that they come off."""
    counts = Counter(evidence)
    affixes = {
        ngram: count
        for (ngram, comes_off), count in counts.items()
        if comes_off and count >= _MIN_SHARE * (count + counts[ngram, False])
    }
    return sorted(affixes, key=lambda affix: (-affixes[affix], affix))


def _sizes(word: str, min_stem: int, max_affix: int) -> range:
    """The affix lengths that leave enough of a stem, longest first."""
    return range(min(max_affix, len(word) - min_stem), 0, -1)


def _can_part(spelling: Spelling, word: str, position: int) -> bool:
    """A sixth order's `I` only spells its consonant out, so it starts no piece."""
    spells_consonant = word[position] == _SIXTH_ORDER and word[position - 1] not in _VOWELS + "W"
    return spelling.can_cut(word, position) and not (
        spells_consonant and spelling is TRANSLITERATED
    )


class AffixStemmer(Segmenter):
    method = "affix"
    reads_text = True
    settings = {
        "min_stem": count(5),
        "prefixes": count(50, minimum=0),
        "suffixes": count(50, minimum=0),
        "max_affix": count(7),
    }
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
        spelling = spelling_of(settings)
        words = count_words(lines, spelling).keys()
        limits = spelling, settings["min_stem"], settings["max_affix"]
        return cls(
            {
                "min_stem": settings["min_stem"],
                "prefixes": _rank(_prefix_evidence(words, *limits))[: settings["prefixes"]],
                "suffixes": _rank(_suffix_evidence(words, *limits))[: settings["suffixes"]],
            }
        )

    def analyse(self, word: str) -> Analysis:
        prefix = self._longest_prefix(word)
        rest = word.removeprefix(prefix)
        suffix = self._longest_suffix(rest)
        pieces = (prefix, rest.removesuffix(suffix), suffix)
        return Analysis(tuple(filter(None, pieces)), 1 if prefix else 0)

    def _longest_prefix(self, word: str) -> str:
        for size in _sizes(word, self._min_stem, self._max_affix):
            if word[:size] in self._prefixes and _can_part(self.spelling, word, size):
                return word[:size]
        return ""

    def _longest_suffix(self, word: str) -> str:
        for size in _sizes(word, self._min_stem, self._max_affix):
            if word[-size:] in self._suffixes and _can_part(self.spelling, word, len(word) - size):
                return word[-size:]
        return ""


SEGMENTER = AffixStemmer
