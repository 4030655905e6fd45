"""Translating lines of tokens with a model."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from tirgum.smt import features
from tirgum.smt.arrays import Array, encode, numbering, spell
from tirgum.smt.decoder.coverage import Future
from tirgum.smt.decoder.nbest import Translations, best_translations
from tirgum.smt.decoder.options import (
    NO_PHRASE,
    Candidates,
    choose_options,
    gather_candidates,
    match_phrases,
)
from tirgum.smt.decoder.search import find_best, new_queue, new_search
from tirgum.smt.decoder.stacks import new_stacks
from tirgum.smt.lm.query import compile_automaton
from tirgum.smt.model import Limits, Model
from tirgum.smt.threads import in_threads

BATCH_LINES = 1000


class Batch(NamedTuple):
    """Sentences whose phrases have been looked up, ready to be searched under any weights."""

    offsets: Array  # int64 [sentences + 1], in tokens
    candidates: Candidates
    words: list[str]  # what the word numbers of translations stand for


class Translation(NamedTuple):
    text: str
    values: Array  # float64 [features.COUNT]
    score: float


class Decoder:
    def __init__(self, model: Model, threads: int = 1, copy: Callable[[str], str] = str) -> None:
        """`copy` spells a source word that has no translation."""
        self._copy = copy
        self.model = model
        self.threads = threads
        self._lm = compile_automaton(model.lm)
        self._source_numbers = numbering(model.table.source_words)
        self._lm_numbers = model.lm.numbers_of(model.table.target_words)

    def look_up(self, lines: Iterable[str]) -> Batch:
        table, known = self.model.table, self._source_numbers
        words, (tokens, offsets) = encode(lines)
        numbers = np.array([known.get(word, len(known)) for word in words], np.int64)
        node_at = match_phrases(table, numbers[tokens], offsets)
        # A word with no translation of its own is copied, at a heavy cost.
        copied, copy_at = np.unique(tokens[node_at[:, 0] == NO_PHRASE], return_inverse=True)
        copies = [self._copy(words[number]) for number in copied]
        lm_numbers = np.append(self._lm_numbers, self.model.lm.numbers_of(copies))
        candidates = gather_candidates(table, node_at, copy_at, self._lm, lm_numbers)
        return Batch(offsets, candidates, table.target_words + copies)

    def search(
        self, batch: Batch, weights: Array, limits: Limits, nbest: int
    ) -> list[Translations]:
        candidates = batch.candidates
        options = choose_options(candidates, weights, limits.table_limit)
        search = new_search(self._lm, options, weights, limits)
        longest_target = int(np.diff(candidates.targets.offsets).max(initial=0))

        def search_sentence(phrase_at: Array) -> Translations:
            length, longest_source = phrase_at.shape
            stacks = new_stacks(length, limits.pop_limit)
            future = Future(
                np.empty((length + 1, limits.distortion_limit + 1)), np.empty(length + 1)
            )
            best = find_best(search, stacks, new_queue(search, longest_source), future, phrase_at)
            room = length, length * longest_target
            return best_translations(
                stacks.hypotheses, best, options.options, candidates, nbest, room
            )

        sentences = np.split(candidates.phrase_at, batch.offsets[1:])[:-1]
        return in_threads(search_sentence, sentences, self.threads)

    def translate_nbest(self, lines: Iterable[str], nbest: int) -> Iterator[list[Translation]]:
        """For each line, up to `nbest` different translations, best first."""
        weights, remaining = self.model.weights, iter(lines)
        while chunk := list(islice(remaining, BATCH_LINES)):
            batch = self.look_up(chunk)
            words = np.array(batch.words, object)
            for targets, values, _ in self.search(batch, weights, self.model.limits, nbest):
                texts = spell(words, targets)
                yield list(
                    map(Translation, texts, values, features.weigh(values, weights).tolist())
                )

    def translate(self, lines: Iterable[str]) -> Iterator[str]:
        return (best.text for (best,) in self.translate_nbest(lines, 1))
