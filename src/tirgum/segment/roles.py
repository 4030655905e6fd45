"""Telling the stem from the affixes, which boundary tags do not: in `i +Ka` it is the shortest."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from tirgum.segment.marks import Analysis
from tirgum.segment.segmenter import record

_ROLES = ("prefix", "stem", "suffix")
_COUNTS = {
    "type": "object",
    "additionalProperties": {"type": "integer", "minimum": 1, "maximum": 2**53},
}
ROLES_SCHEMA = record(**dict.fromkeys(_ROLES, _COUNTS))

_LETTER_CHOICES = 10  # roughly, for each character of an unseen piece
_LENGTHS = 20  # over which add-one smoothing spreads its counts


def count_roles(labels: Iterable[Analysis]) -> dict[str, Counter[str]]:
    """How often each piece is labelled as a prefix, as a stem and as a suffix."""
    counts: dict[str, Counter[str]] = {role: Counter() for role in _ROLES}
    for label in labels:
        counts["prefix"].update(label.prefixes)
        counts["stem"][label.pieces[label.stem]] += 1
        counts["suffix"].update(label.suffixes)
    return counts


class _Role:
    """The probability of a piece in one role: Witten-Bell, backing off to its length."""

    def __init__(self, counts: Mapping[str, int]) -> None:
        self._counts = counts
        self._types = len(counts) + 1
        self._total = sum(counts.values()) + self._types
        self._lengths = Counter(map(len, counts))
        self.log_probability = cache(self._log_probability)

    def _log_probability(self, piece: str) -> float:
        length = (self._lengths[len(piece)] + 1) / (self._types + _LENGTHS)
        unseen = self._types * length * _LETTER_CHOICES ** -min(len(piece), _LENGTHS)
        return math.log((self._counts.get(piece, 0) + unseen) / self._total)


class StemFinder:
    def __init__(self, counts: Mapping[str, Mapping[str, int]]) -> None:
        self._prefix, self._stem, self._suffix = (_Role(counts[role]) for role in _ROLES)

    def analyse(self, pieces: Sequence[str]) -> Analysis:
        """Choose the stem that makes the pieces likeliest."""
        if len(pieces) == 1:
            return Analysis(pieces, 0)

        def likelihood(stem: int) -> float:
            return (
                sum(map(self._prefix.log_probability, pieces[:stem]))
                + self._stem.log_probability(pieces[stem])
                + sum(map(self._suffix.log_probability, pieces[stem + 1 :]))
            )

        return Analysis(pieces, max(range(len(pieces)), key=likelihood))
