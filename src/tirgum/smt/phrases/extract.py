"""Every phrase pair that is consistent with a word alignment (Koehn, Och and Marcu 2003)."""

from typing import NamedTuple

import numpy as np

from tirgum.smt.phrases.table import DISCONTINUOUS, MONOTONE, SWAP
from tirgum.support.arrays import Array, Ragged, offsets_of
from tirgum.support.jit import hot_kernel, kernel

# One place in the corpus where a pair stands. Starts count tokens from the corpus' beginning.
OCCURRENCE = np.dtype(
    [
        ("source_start", np.int32),
        ("target_start", np.int32),
        ("source_length", np.int8),
        ("target_length", np.int8),
        ("previous", np.int8),  # word-based orientation (Koehn and others 2005)
        ("next", np.int8),
    ]
)


class Side(NamedTuple):
    """One language's half of an aligned corpus."""

    sentences: Ragged
    partners: Ragged  # for each token, the other side's tokens that it is linked to, in order


def make_side(sentences: Ragged, own: Array, other: Array) -> Side:
    """`own` and `other` give each link's two tokens."""
    offsets = offsets_of(np.bincount(own, minlength=len(sentences.items)))
    return Side(sentences, Ragged(other[np.lexsort((other, own))], offsets))


@hot_kernel
def links_of(side: Side, token: int) -> range:
    """Where the token's partners are in `side.partners.items`."""
    return range(side.partners.offsets[token], side.partners.offsets[token + 1])


@hot_kernel
def _orientation(target: Side, neighbour: int, monotone: int, swapped: int) -> int:
    """By which of two source tokens the neighbouring target token is linked to."""
    is_monotone = is_swapped = False
    for link in links_of(target, neighbour):
        is_monotone |= target.partners.items[link] == monotone
        is_swapped |= target.partners.items[link] == swapped
    if is_monotone == is_swapped:
        return DISCONTINUOUS
    return MONOTONE if is_monotone else SWAP


@hot_kernel
def _links_stay_within(source: Side, low: int, high: int, first: int, last: int) -> bool:
    inside = source.partners.items[source.partners.offsets[low] : source.partners.offsets[high + 1]]
    strays = 0
    for partner in inside:
        strays += not first <= partner <= last
    return strays == 0


@hot_kernel
def _extract_pair(source: Side, target: Side, pair: int, longest: int, found: Array) -> int:
    """Write one sentence pair's occurrences to `found`, and return their number."""
    source_begin, source_end = source.sentences.offsets[pair], source.sentences.offsets[pair + 1]
    target_begin, target_end = target.sentences.offsets[pair], target.sentences.offsets[pair + 1]
    count = 0
    for first in range(target_begin, target_end):
        low, high = source_end, -1
        for last in range(first, min(first + longest, target_end)):
            for link in links_of(target, last):
                partner = target.partners.items[link]
                low, high = min(low, partner), max(high, partner)
            if high < 0 or not _links_stay_within(source, low, high, first, last):
                continue
            # The source phrase may take in unaligned words on either side.
            for start in range(low, max(source_begin, high - longest + 1) - 1, -1):
                if start < low and len(links_of(source, start)):
                    break
                for end in range(high + 1, min(source_end, start + longest) + 1):
                    if end > high + 1 and len(links_of(source, end - 1)):
                        break
                    here = found[count]
                    count += 1
                    here.source_start, here.source_length = start, end - start
                    here.target_start, here.target_length = first, last + 1 - first
                    if first > target_begin:
                        here.previous = _orientation(target, first - 1, start - 1, end)
                    else:
                        here.previous = MONOTONE if start == source_begin else DISCONTINUOUS
                    if last + 1 < target_end:
                        here.next = _orientation(target, last + 1, end, start - 1)
                    else:
                        here.next = MONOTONE if end == source_end else DISCONTINUOUS
    return count


@kernel
def extract(source: Side, target: Side, longest: int) -> Array:
    most_in_a_pair = np.diff(target.sentences.offsets).max() * longest**3
    found, count = np.empty(most_in_a_pair, OCCURRENCE), 0
    for pair in range(len(source.sentences.offsets) - 1):
        if len(found) - count < most_in_a_pair:
            found = np.concatenate((found, found))
        count += _extract_pair(source, target, pair, longest, found[count:])
    return found[:count]
