"""Minimum Bayes risk (MBR) decoding on whole words: the text that agrees most with candidates.

Agreement is the first-order gain in BLEU and chrF++ (Tromble et al. 2008) that a translation
would bring if the candidates were references. The best candidate is then edited with runs of
words from the others, since no one candidate for a long sentence is the likeliest in every part.
A text also gains by covering the source, or a word on whose form they disagree would be dropped.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tirgum.support.arrays import HASH_MULTIPLIER, Array, Ragged, offsets_of
from tirgum.support.jit import hot_kernel, kernel

WORD_ORDERS, LETTER_ORDERS = 4, 6
CHRF_SHARE = 0.5
# The next three were chosen on tuning text, for translations about as long as their references.
COVERAGE_GAIN = 1.0  # of the usual translation of a content word
WORD_COST = 0.8  # in BLEU's share; it is 1 where there is no brevity penalty
STRAY_COST = 1.0  # of straying from the candidates' mean length
_PRECISIONS, _CHRF = (0.5, 0.25, 0.14, 0.08), 0.44
_SWEEPS = 3

_SLOT = np.dtype([("key", np.int64), ("mass", np.float64), ("visit", np.int64)])


class _GainWeights(NamedTuple):
    """In units of the change that one more word makes to the length of a corpus."""

    words: Array  # of a matched n-gram of each order
    letters: float  # of a matched n-gram of letters
    word_cost: float
    letter_cost: float


def _gain_weights(letters_per_word: float) -> _GainWeights:
    """The slopes of log BLEU and log chrF++ at typical scores."""
    orders = LETTER_ORDERS + 2  # chrF++ counts words and pairs of words too
    match, cost = CHRF_SHARE / orders / _CHRF, CHRF_SHARE / orders / 5  # since its beta is 2
    words = (1 - CHRF_SHARE) / WORD_ORDERS / np.array(_PRECISIONS) + [match, match, 0, 0]
    word_cost = (1 - CHRF_SHARE) * WORD_COST + 2 * cost
    return _GainWeights(
        words, match / letters_per_word, word_cost, LETTER_ORDERS * cost / letters_per_word
    )


class _NgramCounts(NamedTuple):
    """How much of the candidates' weight holds each n-gram once, twice, and so on."""

    slots: Array  # _SLOT [a power of two]
    visits: Array  # int64 [1]: how many texts have been looked up
    spellings: Ragged  # each word's letters
    letters: Array  # room for those of one text
    gain_weights: _GainWeights
    length: float  # of the candidates on average, in words
    coverage: Array  # [words, source words]: how well the one renders the other, from 0 to 1


@hot_kernel
def _matches(counts: _NgramCounts, items: Array, seed: int, orders: int, weight: float) -> float:
    """The gain from the n-grams that match. A `weight` is added to them first."""
    slots, visit, gain = counts.slots, counts.visits[0], 0.0
    for start in range(len(items)):
        gram = seed
        for order in range(min(orders, len(items) - start)):
            gram = (gram + items[start + order] + 1) * HASH_MULTIPLIER
            key = gram = gram ^ gram >> 29
            while True:
                at = key >> 20 & len(slots) - 1
                while slots[at].key != 0 and slots[at].key != key:
                    at = at + 1 & len(slots) - 1
                if slots[at].key == 0 or slots[at].visit != visit:
                    break
                key = key * HASH_MULTIPLIER + 1  # its next use in this text
            if weight:
                slots[at].key, slots[at].mass = key, slots[at].mass + weight
            elif slots[at].key == 0 and key == gram:
                break  # no candidate holds it, so none holds a longer one
            slots[at].visit = visit
            gain += slots[at].mass * (
                counts.gain_weights.words[order] if seed else counts.gain_weights.letters
            )
    return gain


@hot_kernel
def _gain(counts: _NgramCounts, text: Array, weight: float) -> float:
    counts.visits[0] += 1
    spellings, gain_weights, size = counts.spellings, counts.gain_weights, 0
    for word in text:
        for letter in spellings.items[spellings.offsets[word] : spellings.offsets[word + 1]]:
            counts.letters[size], size = letter, size + 1
    gain = _matches(counts, text, 1 << 32, WORD_ORDERS, weight)
    gain += _matches(counts, counts.letters[:size], 0, LETTER_ORDERS, weight)
    for source in range(counts.coverage.shape[1]):
        most = 0.0
        for word in text:
            most = max(most, counts.coverage[word, source])
        gain += COVERAGE_GAIN * most
    gain -= STRAY_COST * (len(text) - counts.length) ** 2 / (counts.length + 1)
    return float(gain - gain_weights.word_cost * len(text) - gain_weights.letter_cost * size)


@kernel
def _differences(text: Array, other: Array) -> list[tuple[int, int, int, int]]:
    """The spans of each between the words of their longest common subsequence, last first."""
    common = np.zeros((len(text) + 1, len(other) + 1), np.int32)
    for here in range(len(text)):
        for there in range(len(other)):
            best = max(common[here, there + 1], common[here + 1, there])
            same = text[here] == other[there]
            common[here + 1, there + 1] = common[here, there] + 1 if same else best
    spans, here, there = [], len(text), len(other)
    while here or there:
        end, other_end = here, there
        while (here or there) and not (here and there and text[here - 1] == other[there - 1]):
            if not there or (here and common[here - 1, there] >= common[here, there - 1]):
                here -= 1
            else:
                there -= 1
        if here < end or there < other_end:
            spans.append((here, end, there, other_end))
        here, there = max(here - 1, 0), max(there - 1, 0)
    return spans


@kernel
def _edit(
    counts: _NgramCounts, text: Array, candidates: Ragged, kept: Array
) -> tuple[Array, float]:
    gain, longest = _gain(counts, text, 0.0), np.diff(candidates.offsets).max()
    for _ in range(_SWEEPS):
        before = gain
        for row in range(len(candidates.offsets) - 1):
            other = candidates.items[candidates.offsets[row] : candidates.offsets[row + 1]]
            for start, end, other_start, other_end in _differences(text, other):
                taken = other[other_start:other_end]
                if kept[text[start:end]].any() or kept[taken].any():
                    continue
                tried = np.concatenate((text[:start], taken, text[end:]))
                found = _gain(counts, tried, 0.0) if 0 < len(tried) <= longest else gain
                if found > gain:
                    text, gain = tried, found
        if gain == before:
            break
    return text, gain


@kernel
def _gains(counts: _NgramCounts, candidates: Ragged, weights: Array) -> Array:
    rows = [
        candidates.items[candidates.offsets[n] : candidates.offsets[n + 1]]
        for n in range(len(weights))
    ]
    for number, weight in enumerate(weights):
        _gain(counts, rows[number], weight)
    return np.array([_gain(counts, row, 0.0) for row in rows])


class MbrDecoder:
    def __init__(
        self, words: Sequence[str], candidates: Ragged, weights: Array, coverage: Array
    ) -> None:
        """`candidates` are rows of numbers in `words`, and their `weights` add up to 1."""
        sizes = np.array(list(map(len, words)), np.int64)
        spellings = Ragged(np.array(list(map(ord, "".join(words))), np.int32), offsets_of(sizes))
        grams = LETTER_ORDERS * sizes[candidates.items].sum() + WORD_ORDERS * len(candidates.items)
        slots = np.zeros(2 << int(grams).bit_length(), _SLOT)
        lengths = np.diff(candidates.offsets)
        room = np.empty(lengths.max() * sizes.max(initial=0), np.int32)
        length = float((lengths * weights).sum())
        gain_weights = _gain_weights(sizes[candidates.items].mean())
        self._counts = _NgramCounts(
            slots, np.zeros(1, np.int64), spellings, room, gain_weights, length, coverage
        )
        self._candidates = candidates
        self.gains = _gains(self._counts, candidates, weights)

    def edit(self, row: int, kept: Array) -> tuple[Array, float]:
        """A candidate edited from the others, and its gain. No `kept` word comes or goes."""
        items, offsets = self._candidates
        return _edit(self._counts, items[offsets[row] : offsets[row + 1]], self._candidates, kept)
