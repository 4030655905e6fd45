"""Lexical weights: how well the words inside a phrase pair translate each other."""

from typing import NamedTuple

import numpy as np

from tirgum.smt import trie
from tirgum.smt.phrases.extract import Side, links_of
from tirgum.support.arrays import Array, Ragged, row_of_each_item
from tirgum.support.jit import hot_kernel, kernel


class Spans(NamedTuple):
    """Where each occurrence stands, seen from one side."""

    starts: Array
    lengths: Array
    other_starts: Array


def token_probabilities(side: Side, other: Side) -> Array:
    """For each token, its mean probability given the words it is linked to, or given none."""
    degrees = np.diff(side.partners.offsets)
    unaligned = np.flatnonzero(degrees == 0)
    tokens = np.concatenate([row_of_each_item(side.partners.offsets), unaligned])
    given = np.zeros(len(tokens), np.int64)  # 0 is no word
    given[: len(side.partners.items)] = other.sentences.items[side.partners.items] + 1
    pairs = trie.key_of(given, side.sentences.items[tokens])
    _, pair, pair_counts = np.unique(pairs, return_inverse=True, return_counts=True)
    # A given word's total counts the times that it is linked to nothing, too.
    other_unaligned = other.sentences.items[np.diff(other.partners.offsets) == 0] + 1
    totals = np.bincount(np.concatenate([given, other_unaligned]))
    return np.asarray(np.bincount(tokens, pair_counts[pair] / totals[given]) / degrees.clip(1))


@hot_kernel
def _compare_links(side: Side, spans: Spans, one: int, two: int) -> int:
    """Order two occurrences of a pair by their inner links, word by word; 0 if they are alike."""
    shift = spans.other_starts[one] - spans.other_starts[two]
    for word in range(spans.lengths[one]):
        ones = links_of(side, spans.starts[one] + word)
        twos = links_of(side, spans.starts[two] + word)
        for at in range(min(len(ones), len(twos))):
            ahead = side.partners.items[ones.start + at] - side.partners.items[twos.start + at]
            if ahead != shift:
                return int(ahead - shift)
        if len(ones) != len(twos):
            return len(ones) - len(twos)
    return 0


@kernel
def lexical_weights(side: Side, spans: Spans, by_pair: Ragged, probabilities: Array) -> Array:
    """Each pair's weight under its commonest inner alignment; of equals, the last, as in Moses."""
    weights = np.ones(len(by_pair.offsets) - 1)
    kinds, counts = np.empty_like(by_pair.items), np.empty_like(by_pair.items)
    for pair in range(len(weights)):
        seen, best = 0, 0
        for at in range(by_pair.offsets[pair], by_pair.offsets[pair + 1]):
            kind = 0
            while kind < seen and _compare_links(side, spans, kinds[kind], by_pair.items[at]):
                kind += 1
            if kind == seen:
                kinds[kind], counts[kind] = by_pair.items[at], 0
                seen += 1
            counts[kind] += 1
        for kind in range(1, seen):
            lead = counts[kind] - counts[best]
            if (lead if lead else _compare_links(side, spans, kinds[kind], kinds[best])) > 0:
                best = kind
        for word in range(spans.lengths[kinds[best]]):
            weights[pair] *= probabilities[spans.starts[kinds[best]] + word]
    return weights
