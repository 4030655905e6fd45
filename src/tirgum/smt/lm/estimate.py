"""Interpolated modified Kneser-Ney (Chen and Goodman 1998; Heafield and others 2013)."""

import logging
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from tirgum.smt import trie
from tirgum.smt.lm.model import BEGIN, END, SPECIAL_WORDS, UNKNOWN, LanguageModel
from tirgum.support.arrays import Array, encode, offsets_of, ranges, row_of_each_item

log = logging.getLogger(__name__)

FALLBACK_DISCOUNTS = (0.5, 1.0, 1.5)
IMPOSSIBLE = -99.0  # ARPA's log probability for <s>, which is never predicted


def _discounts(counts: Array, order: int) -> Array:
    """What is taken from a count of 0, 1, 2, and 3 or more."""
    seen = np.bincount(np.minimum(counts, 5), minlength=5)[1:5]
    if seen[:3].all():
        times = np.arange(1, 4)
        discounts = times - (times + 1) * seen[0] / (seen[0] + 2 * seen[1]) * seen[1:] / seen[:3]
        if (discounts > 0).all():
            return np.array([0, *discounts])
    log.info(
        "%d-grams are too few or too regular: fallback discounts %s", order, FALLBACK_DISCOUNTS
    )
    return np.array([0, *FALLBACK_DISCOUNTS])


def _count(lines: Iterable[str], order: int) -> tuple[list[str], Array, Array, Array]:
    """The vocabulary; and each n-gram's trie key, adjusted count and suffix's node."""
    words, (items, offsets) = encode(lines)
    lengths = np.diff(offsets)
    padded = offsets_of([*(lengths + 2), 1])
    tokens = np.full(padded[-1], END, np.int32)
    tokens[padded[:-2]] = BEGIN
    tokens[ranges(padded[:-2] + 1, lengths).items] = items + len(SPECIAL_WORDS)
    tokens[-1] = UNKNOWN  # a row of its own, so that it gets a unigram

    starts = np.arange(len(tokens))
    spans = np.minimum(padded[1:][row_of_each_item(padded)] - starts, order)
    node_at = np.full(len(tokens) + 1, trie.ROOT)
    keys, raw_counts, suffixes, size = [], [], [], 0
    for level in trie.grow(tokens, starts, spans):
        suffix = np.empty(len(level.keys), np.int64)
        suffix[level.nodes - size] = node_at[level.spans + 1]
        node_at[level.spans] = level.nodes
        keys.append(level.keys)
        suffixes.append(suffix)
        raw_counts.append(np.bincount(level.nodes - size))
        size += len(level.keys)

    # An n-gram counts the different words before it. The longest, and those after <s>, have none.
    all_suffixes = np.concatenate(suffixes)
    preceded_by = np.bincount(all_suffixes + 1, minlength=size + 1)[1:]
    counts = np.where(preceded_by > 0, preceded_by, np.concatenate(raw_counts))
    counts[[UNKNOWN, BEGIN]] = 0
    return SPECIAL_WORDS + words, np.concatenate(keys), counts, all_suffixes


def estimate(lines: Iterable[str], order: int) -> LanguageModel:
    words, keys, counts, suffixes = _count(lines, order)
    bounds = offsets_of(trie.level_sizes(keys))
    levels = [slice(start, end) for start, end in pairwise(bounds)]
    taken = np.concatenate(
        [_discounts(counts[at], n)[np.minimum(counts[at], 3)] for n, at in enumerate(levels, 1)]
    )
    # These arrays have one more place, at the front, for the root.
    contexts = trie.parents_of(keys) + 1
    totals = np.bincount(contexts, counts, len(keys) + 1)
    freed = np.bincount(contexts, taken, len(keys) + 1)
    backoffs = np.divide(freed, totals, out=np.ones_like(totals), where=totals > 0)
    probs = np.empty(len(keys) + 1)
    probs[0] = 1 / (len(words) - 1)
    for at in levels:
        own = (counts[at] - taken[at]) / totals[contexts[at]]
        probs[1:][at] = own + backoffs[contexts[at]] * probs[suffixes[at] + 1]

    log_probs = np.log10(probs[1:]).astype(np.float32)
    log_probs[BEGIN] = IMPOSSIBLE
    return LanguageModel(words, keys, log_probs, np.log10(backoffs[1:]).astype(np.float32))
