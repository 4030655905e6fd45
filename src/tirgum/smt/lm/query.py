"""A language model as an automaton, which scores a word with few cache misses."""

import math
from typing import NamedTuple

import numpy as np

from tirgum.smt import trie
from tirgum.smt.lm.model import BEGIN, END, SPECIAL_WORDS, UNKNOWN, LanguageModel
from tirgum.support.arrays import HASH_MULTIPLIER, Array, Ragged, numbering
from tirgum.support.jit import hot_kernel

NO_CONTEXT = trie.ROOT

# A state is an n-gram's node, as a context. Scores are natural logarithms.
STATE = np.dtype(
    [
        ("followers", np.int64),  # bit w % 64 is set if word w may follow; most misses stop here
        ("backoff", np.float32),
        ("shorter", np.int32),  # the state to back off to
    ]
)
ARC = np.dtype([("key", np.int64), ("score", np.float32), ("state", np.int32)])


class Automaton(NamedTuple):
    states: Array  # STATE [n-grams]
    unigrams: Array  # ARC [words]
    arcs: Array  # ARC [a power of two]: longer n-grams by trie key, linear probing, 0 is empty
    # float32 [words]: what a word usually gains on its unigram score once it has a context.
    # Kneser-Ney unigrams are meant for backing off, and underrate common words (Heafield 2012).
    context_gains: Array


@hot_kernel
def _slot(arcs: Array, key: int) -> int:
    mask = len(arcs) - 1
    slot = (key * HASH_MULTIPLIER >> 32) & mask
    while arcs[slot].key != key and arcs[slot].key != 0:
        slot = (slot + 1) & mask
    return slot


@hot_kernel
def advance(lm: Automaton, state: int, word: int) -> tuple[float, int]:
    """The word's score, and the shortest state that gives all later words their right scores."""
    backoff = 0.0
    while state != NO_CONTEXT:
        context = lm.states[state]
        if context.followers >> (word & 63) & 1:
            arc = lm.arcs[_slot(lm.arcs, (state + 1) << 32 | word)]
            if arc.key != 0:
                return backoff + arc.score, arc.state
        backoff += context.backoff
        state = context.shorter
    return backoff + lm.unigrams[word].score, lm.unigrams[word].state


@hot_kernel
def _link(lm: Automaton, keys: Array, scores: Array) -> None:
    for key in keys[len(lm.unigrams) :]:
        lm.states[(key >> 32) - 1].followers |= 1 << (key & 63)
    for node, key in enumerate(keys):
        parent, word, state = (key >> 32) - 1, key & 0xFFFFFFFF, lm.states[node]
        if parent == trie.ROOT:
            arc, state.shorter = lm.unigrams[word], NO_CONTEXT
        else:
            arc = lm.arcs[_slot(lm.arcs, key)]
            state.shorter = advance(lm, lm.states[parent].shorter, word)[1]
        arc.key, arc.score = key, scores[node]
        arc.state = node if state.followers != 0 or state.backoff != 0 else state.shorter


def compile_automaton(model: LanguageModel) -> Automaton:
    slots = 1 << (3 * len(model.keys) // 2).bit_length()
    shares = np.bincount(trie.words_of(model.keys)) / len(model.keys)
    gains = (np.log10(shares) - model.log_probs[: len(shares)]) * math.log(10)
    gains[: len(SPECIAL_WORDS)] = 0
    lm = Automaton(
        np.zeros(len(model.keys), STATE),
        np.zeros(len(model.words), ARC),
        np.zeros(slots, ARC),
        gains.astype(np.float32),
    )
    lm.states["backoff"] = model.log_backoffs * math.log(10)
    _link(lm, model.keys, model.log_probs * math.log(10))
    return lm


@hot_kernel
def start_state(lm: Automaton) -> int:
    return int(lm.unigrams[BEGIN].state)


@hot_kernel
def score_alone(lm: Automaton, phrases: Ragged, states: Array, rests: Array) -> None:
    """Score phrases without context: write the state after each word, and the score from it on."""
    for row in range(len(phrases.offsets) - 1):
        start, end, state = phrases.offsets[row], phrases.offsets[row + 1], NO_CONTEXT
        for at in range(start, end):
            rests[at], state = advance(lm, state, phrases.items[at])
            states[at] = state
        for at in range(end - 2, start - 1, -1):
            rests[at] += rests[at + 1]


@hot_kernel
def _score_line(lm: Automaton, words: Array, scores: Array) -> None:
    state = start_state(lm)
    for at in range(len(words)):
        scores[at], state = advance(lm, state, words[at])


class LineScorer:
    def __init__(self, model: LanguageModel) -> None:
        self._lm, self._numbers = compile_automaton(model), numbering(model.words)

    def __call__(self, line: str) -> list[tuple[float, bool]]:
        """The score of each token and of the line's end, and whether the model lacks it."""
        words = np.array([*(self._numbers.get(token, UNKNOWN) for token in line.split()), END])
        scores = np.empty(len(words))
        _score_line(self._lm, words, scores)
        return list(zip(scores.tolist(), (words == UNKNOWN).tolist(), strict=True))
