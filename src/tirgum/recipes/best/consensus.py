"""The translation that agrees most with a set of drafts: minimum Bayes risk, on whole words.

Agreement is the first-order gain in BLEU and chrF++ (Tromble et al. 2008) that a translation
would bring if the drafts were references. The best draft is improved by taking runs of
words from the others, since no one draft of a long sentence is the likeliest in every part.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tirgum.jit import hot_kernel, kernel
from tirgum.smt.arrays import HASH_MULTIPLIER, Array, Ragged, offsets_of

WORD_ORDERS, LETTER_ORDERS = 4, 6
CHRF_SHARE = 0.5
# The next two were chosen on tuning text, for translations about as long as their references.
WORD_COST = 0.8  # in BLEU's share; it is 1 where there is no brevity penalty
STRAY_COST = 1.0  # of straying from the drafts' mean length
_PRECISIONS, _CHRF = (0.5, 0.25, 0.14, 0.08), 0.44
_SWEEPS = 3

_SLOT = np.dtype([("key", np.int64), ("mass", np.float64), ("visit", np.int64)])


class _Prices(NamedTuple):
    """In units of the change that one more word makes to the length of a corpus."""

    words: Array  # of a matched n-gram of each order
    letters: float  # of a matched n-gram of letters
    word_cost: float
    letter_cost: float


def _prices(letters_per_word: float) -> _Prices:
    """The slopes of log BLEU and log chrF++ at typical scores."""
    orders = LETTER_ORDERS + 2  # chrF++ counts words and pairs of words too
    match, cost = CHRF_SHARE / orders / _CHRF, CHRF_SHARE / orders / 5  # since its beta is 2
    words = (1 - CHRF_SHARE) / WORD_ORDERS / np.array(_PRECISIONS) + [match, match, 0, 0]
    word_cost = (1 - CHRF_SHARE) * WORD_COST + 2 * cost
    return _Prices(
        words, match / letters_per_word, word_cost, LETTER_ORDERS * cost / letters_per_word
    )


class _Tally(NamedTuple):
    """How much of the drafts' weight holds each n-gram once, twice, and so on."""

    slots: Array  # _SLOT [a power of two]
    visits: Array  # int64 [1]: how many texts have been looked up
    spellings: Ragged  # each word's letters
    letters: Array  # room for those of one text
    prices: _Prices
    length: float  # of the drafts on average, in words


@hot_kernel
def _matches(tally: _Tally, items: Array, seed: int, orders: int, weight: float) -> float:
    """The price of the n-grams that match. A `weight` is added to them first."""
    slots, visit, gain = tally.slots, tally.visits[0], 0.0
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
                break  # no draft holds it, so none holds a longer one
            slots[at].visit = visit
            gain += slots[at].mass * (tally.prices.words[order] if seed else tally.prices.letters)
    return gain


@hot_kernel
def _gain(tally: _Tally, text: Array, weight: float) -> float:
    tally.visits[0] += 1
    spellings, prices, size = tally.spellings, tally.prices, 0
    for word in text:
        for letter in spellings.items[spellings.offsets[word] : spellings.offsets[word + 1]]:
            tally.letters[size], size = letter, size + 1
    gain = _matches(tally, text, 1 << 32, WORD_ORDERS, weight)
    gain += _matches(tally, tally.letters[:size], 0, LETTER_ORDERS, weight)
    gain -= STRAY_COST * (len(text) - tally.length) ** 2 / (tally.length + 1)
    return float(gain - prices.word_cost * len(text) - prices.letter_cost * size)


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
def _improve(tally: _Tally, text: Array, drafts: Ragged, kept: Array) -> tuple[Array, float]:
    gain, longest = _gain(tally, text, 0.0), np.diff(drafts.offsets).max()
    for _ in range(_SWEEPS):
        before = gain
        for row in range(len(drafts.offsets) - 1):
            other = drafts.items[drafts.offsets[row] : drafts.offsets[row + 1]]
            for start, end, other_start, other_end in _differences(text, other):
                taken = other[other_start:other_end]
                if kept[text[start:end]].any() or kept[taken].any():
                    continue
                tried = np.concatenate((text[:start], taken, text[end:]))
                found = _gain(tally, tried, 0.0) if 0 < len(tried) <= longest else gain
                if found > gain:
                    text, gain = tried, found
        if gain == before:
            break
    return text, gain


@kernel
def _gains(tally: _Tally, drafts: Ragged, weights: Array) -> Array:
    rows = [drafts.items[drafts.offsets[n] : drafts.offsets[n + 1]] for n in range(len(weights))]
    for number, weight in enumerate(weights):
        _gain(tally, rows[number], weight)
    return np.array([_gain(tally, row, 0.0) for row in rows])


class Consensus:
    def __init__(self, words: Sequence[str], drafts: Ragged, weights: Array) -> None:
        """`drafts` are rows of numbers in `words`, and their `weights` add up to 1."""
        sizes = np.array(list(map(len, words)), np.int64)
        spellings = Ragged(np.array(list(map(ord, "".join(words))), np.int32), offsets_of(sizes))
        grams = LETTER_ORDERS * sizes[drafts.items].sum() + WORD_ORDERS * len(drafts.items)
        slots = np.zeros(2 << int(grams).bit_length(), _SLOT)
        lengths = np.diff(drafts.offsets)
        room = np.empty(lengths.max() * sizes.max(initial=0), np.int32)
        length = float((lengths * weights).sum())
        prices = _prices(sizes[drafts.items].mean())
        self._tally = _Tally(slots, np.zeros(1, np.int64), spellings, room, prices, length)
        self._drafts = drafts
        self.gains = _gains(self._tally, drafts, weights)

    def improve(self, row: int, kept: Array) -> tuple[Array, float]:
        """A draft, bettered from the others, and its gain. No word that is `kept` comes or goes."""
        items, offsets = self._drafts
        return _improve(self._tally, items[offsets[row] : offsets[row + 1]], self._drafts, kept)
