"""The phrase table and the reordering table, which list the same pairs, as one structure."""

from typing import NamedTuple

import numpy as np

from tirgum.smt import trie
from tirgum.support.arrays import (
    Array,
    Ragged,
    Text,
    offsets_of,
    row_of_each_item,
    spell,
    take_rows,
)

MONOTONE, SWAP, DISCONTINUOUS = range(3)
LOWEST_SCORE = -100.0  # stands for log 0, as in Moses


class PhraseTable(NamedTuple):
    source_words: list[str]
    source_keys: Array  # int64 [nodes]: the trie (smt.trie) of source phrases
    first_pairs: Array  # int64 [nodes + 1]: node n has the pairs from first_pairs[n] to the next
    target_words: list[str]
    target_tokens: Array  # int32, with the next: a Ragged of target phrases
    target_offsets: Array  # int64 [pairs + 1]
    # Natural logarithms, in Moses' order.
    translation: Array  # float32 [pairs, 4]: p(s|t), lex(s|t), p(t|s), lex(t|s)
    reordering: Array  # float32 [pairs, 6]: each orientation to the previous phrase, then the next

    @property
    def targets(self) -> Ragged:
        return Ragged(self.target_tokens, self.target_offsets)

    def translated_words(self) -> set[str]:
        """The source words that have a translation of their own, and not only in a phrase."""
        numbers = np.arange(len(self.source_words))
        nodes, found = trie.children(self.source_keys, np.full(len(numbers), trie.ROOT), numbers)
        found[found] = np.diff(self.first_pairs)[nodes[found]] > 0
        return {self.source_words[number] for number in numbers[found]}

    def spell_pairs(self) -> list[tuple[str, str]]:
        nodes = np.array(trie.spell_nodes(self.source_keys, self.source_words), object)
        targets = spell(np.array(self.target_words, object), self.targets)
        return list(zip(nodes[row_of_each_item(self.first_pairs)], targets, strict=True))


def _logarithms(probabilities: Array) -> Array:
    with np.errstate(divide="ignore"):
        return np.asarray(np.maximum(np.log(probabilities), LOWEST_SCORE), np.float32)


def make_table(sources: Text, targets: Text, translation: Array, reordering: Array) -> PhraseTable:
    """A table from one row for each pair, with scores as probabilities."""
    tokens, offsets = sources.rows
    keys, nodes = trie.build(tokens, offsets[:-1], np.diff(offsets))
    order = np.argsort(nodes, kind="stable")
    return PhraseTable(
        sources.words,
        keys,
        offsets_of(np.bincount(nodes, minlength=len(keys))),
        targets.words,
        *take_rows(targets.rows, order),
        _logarithms(translation)[order],
        _logarithms(reordering)[order],
    )
