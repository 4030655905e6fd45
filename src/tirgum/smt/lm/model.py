"""A back-off n-gram model, as estimated, stored and exchanged."""

from typing import NamedTuple

import numpy as np

from tirgum.support.arrays import Array, numbering

# The first words of every vocabulary. They are known by number, so text may hold the same strings.
SPECIAL_WORDS = ["<unk>", "<s>", "</s>"]
UNKNOWN, BEGIN, END = range(3)


class LanguageModel(NamedTuple):
    words: list[str]
    keys: Array  # int64 [n-grams]: a trie (smt.trie) in which word w's unigram is node w
    log_probs: Array  # float32 [n-grams], base 10
    log_backoffs: Array  # float32 [n-grams], base 10

    def numbers_of(self, words: list[str]) -> Array:
        known = numbering(self.words[len(SPECIAL_WORDS) :])
        absent = UNKNOWN - len(SPECIAL_WORDS)
        return np.array([known.get(word, absent) for word in words], np.int32) + len(SPECIAL_WORDS)
