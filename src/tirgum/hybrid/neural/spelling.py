"""Words and pieces as sets of traits, so that a rare one shares what is learnt of its like."""

import re
from collections import Counter
from collections.abc import Iterable

import numpy as np

from tirgum.hybrid.pieces import FIRST_COPY, FIRST_TEXT, SPACE
from tirgum.support.arrays import Array, numbering

_LEAST_USES, _MOST_TRAITS = 4, 12_000
_VOWELS = "aeiouEI"


def _word_traits(word: str) -> list[str]:
    return [f"={word}", f"^{word[:4]}", f"${word[-2:]}"]


def common_traits(lines: Iterable[str]) -> list[str]:
    """Those of the source's words that are used often enough to be learnt."""
    uses = Counter(trait for line in lines for word in line.split() for trait in _word_traits(word))
    return [trait for trait, count in uses.most_common(_MOST_TRAITS) if count >= _LEAST_USES]


class SourceTraits:
    def __init__(self, traits: list[str]) -> None:
        self._numbers = numbering(traits)

    def of(self, line: str) -> Array:
        """[tokens, 3] numbers. The last three stand for rare traits of each kind."""
        numbers, rare = self._numbers, len(self._numbers)
        traits = map(_word_traits, line.split())
        return np.array([[numbers.get(t, rare + n) for n, t in enumerate(row)] for row in traits])


def piece_traits(texts: list[str]) -> Array:
    """[pieces, 3] numbers: for the piece, its consonants, and its pattern of vowels.

    Semitic words of one root share the second, and words of one form share the third.
    """
    numbers: dict[tuple[int, str], int] = {}
    rows = []
    for number, text in enumerate(texts):
        if FIRST_COPY <= number < FIRST_TEXT:
            text = texts[FIRST_COPY]
        consonants = re.sub(f"[{_VOWELS}]", "", text.replace("K", "k").replace("Q", "q"))
        pattern = re.sub(f"[^{_VOWELS}{SPACE}*+]+", "C", text)
        traits = enumerate((text, consonants, pattern))
        rows.append([numbers.setdefault(trait, len(numbers)) for trait in traits])
    return np.array(rows)
