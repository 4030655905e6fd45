"""A trie of word sequences as one sorted array, for n-grams and for phrases.

Node n has the key `(parent + 1) << 32 | word`, where the root is node -1. Nodes come level by
level, so the keys are sorted, and a child is found by binary search.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tirgum.support.arrays import Array

ROOT = -1


class Level(NamedTuple):
    keys: Array  # int64 [nodes of this level]
    spans: Array  # the spans that are this long or longer
    nodes: Array  # the node that each of those spans has reached


def key_of(parents: Array, words: Array) -> Array:
    return np.asarray((parents.astype(np.int64) + 1) << 32 | words)


def parents_of(keys: Array) -> Array:
    return (keys >> 32) - 1


def words_of(keys: Array) -> Array:
    return keys & 0xFFFFFFFF


def grow(tokens: Array, starts: Array, lengths: Array) -> Iterator[Level]:
    """Yield the levels of the trie that holds the given spans of `tokens`."""
    spans, nodes, size = np.arange(len(starts)), np.full(len(starts), ROOT), 0
    for depth in range(lengths.max(initial=0)):
        going_on = lengths[spans] > depth
        spans = spans[going_on]
        reached = key_of(nodes[going_on], tokens[starts[spans] + depth])
        keys, nodes = np.unique(reached, return_inverse=True)
        nodes += size
        size += len(keys)
        yield Level(keys, spans, nodes)


def build(tokens: Array, starts: Array, lengths: Array) -> tuple[Array, Array]:
    """The keys of the trie of the given spans, and the node at which each span ends."""
    keys, ends = [np.empty(0, np.int64)], np.full(len(starts), ROOT)
    for level in grow(tokens, starts, lengths):
        keys.append(level.keys)
        ends[level.spans] = level.nodes
    return np.concatenate(keys), ends


def children(keys: Array, parents: Array, words: Array) -> tuple[Array, Array]:
    """Each parent's child by its word, and whether there is one."""
    wanted = key_of(parents, words)
    nodes = np.minimum(np.searchsorted(keys, wanted), len(keys) - 1)
    return nodes, keys[nodes] == wanted


def level_sizes(keys: Array) -> list[int]:
    bounds = [0]
    while bounds[-1] < len(keys):
        bounds.append(int(np.searchsorted(keys, (bounds[-1] + 1) << 32)))
    return [int(size) for size in np.diff(bounds)]


def spell_nodes(keys: Array, words: list[str]) -> list[str]:
    """The words from the root to each node, joined by spaces."""
    spelt: list[str] = []
    for parent, word in zip(parents_of(keys).tolist(), words_of(keys).tolist(), strict=True):
        spelt.append(words[word] if parent == ROOT else f"{spelt[parent]} {words[word]}")
    return spelt
