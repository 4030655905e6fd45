"""Translating lines of tokens with a model."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, pairwise
from typing import ClassVar, NamedTuple, TypeVar

import numpy as np

from tirgum.errors import TirgumError
from tirgum.smt import features
from tirgum.smt.decoder.alignment import Alignment, WordAligner
from tirgum.smt.decoder.coverage import Future
from tirgum.smt.decoder.faithful import PLAIN, Rules, faithful_pairs
from tirgum.smt.decoder.nbest import Translations, best_translations
from tirgum.smt.decoder.options import (
    NO_PHRASE,
    Candidates,
    choose_options,
    gather_candidates,
    match_phrases,
)
from tirgum.smt.decoder.paths import draw_paths
from tirgum.smt.decoder.search import find_best, new_queue, new_search, score_scale
from tirgum.smt.decoder.stacks import Stacks, new_stacks
from tirgum.smt.lm.query import compile_automaton
from tirgum.smt.model import Limits, Model
from tirgum.support.arrays import Array, Ragged, encode, numbering, numbers_in, spell
from tirgum.support.progress import Advance, unwatched
from tirgum.support.threads import in_threads

BATCH_LINES = 1000
MAX_LINE_TOKENS = 20_000

Result = TypeVar("Result")


class LongLineError(TirgumError):
    def __init__(self, number: int, tokens: int) -> None:
        super().__init__(number, tokens)
        self.number, self.tokens = number, tokens

    def __str__(self) -> str:
        return (
            f"line {self.number}: {self.tokens:,} tokens, but a line to translate may have "
            f"{MAX_LINE_TOKENS:,}; put its sentences on lines of their own"
        )


def short_enough(lines: Iterable[str]) -> Iterator[str]:
    for number, line in enumerate(lines, 1):
        if (tokens := len(line.split())) > MAX_LINE_TOKENS:
            raise LongLineError(number, tokens)
        yield line


def _reach(is_wall: Array) -> Array:
    """For each token of a sentence, the place of the first wall from it on."""
    places = np.append(np.flatnonzero(is_wall), len(is_wall))
    return places[np.searchsorted(places, np.arange(len(is_wall)))]


class Batch(NamedTuple):
    """Sentences whose phrases have been looked up, ready to be searched under any weights."""

    offsets: Array  # int64 [sentences + 1], in tokens
    is_wall: Array  # bool [tokens]
    candidates: Candidates
    words: list[str]  # what the word numbers of translations stand for


class Translation(NamedTuple):
    text: str
    alignment: Alignment
    values: Array  # float64 [features.COUNT]
    score: float


class _Graph(NamedTuple):
    """A sentence that has been searched."""

    stacks: Stacks
    best: int  # the best complete hypothesis
    options: Array
    length: int


class Decoder:
    repairs: ClassVar[bool] = False

    def __init__(self, model: Model, threads: int = 1, rules: Rules = PLAIN) -> None:
        self._copy, self._kept, self._walls = rules.copy, rules.kept, rules.walls
        self.model, self.table = model, model.table
        self.threads = threads
        self.source_words, self.target_words = model.table.source_words, model.table.target_words
        self._lm = compile_automaton(model.lm)
        self._source_numbers = numbering(model.table.source_words)
        self._aligner = WordAligner(model.table, self._copy)
        self._lm_numbers = model.lm.numbers_of(model.table.target_words)

    def look_up(self, lines: Iterable[str]) -> Batch:
        table, known = self.model.table, self._source_numbers
        words, (tokens, offsets) = encode(lines)
        numbers = numbers_in(known, words)
        node_at = match_phrases(table, numbers[tokens], offsets)
        if self._kept:
            table, node_at = faithful_pairs(table, node_at, words, tokens, self._kept)
        # A word with no translation of its own is copied, at a heavy cost.
        copied, copy_at = np.unique(tokens[node_at[:, 0] == NO_PHRASE], return_inverse=True)
        copies = [self._copy(words[number]) for number in copied]
        lm_numbers = np.append(self._lm_numbers, self.model.lm.numbers_of(copies))
        candidates = gather_candidates(table, node_at, copy_at, self._lm, lm_numbers)
        is_wall = np.array([word in self._walls for word in words], bool)[tokens]
        return Batch(offsets, is_wall, candidates, table.target_words + copies)

    def _each_graph(
        self, batch: Batch, weights: Array, limits: Limits, read: Callable[[_Graph], Result]
    ) -> list[Result]:
        """Search each sentence, and keep only what `read` takes from its graph."""
        options = choose_options(batch.candidates, weights, limits.table_limit)
        search = new_search(self._lm, options, weights, limits)

        def search_sentence(span: tuple[int, int]) -> Result:
            phrase_at = batch.candidates.phrase_at[slice(*span)]
            length, longest_source = phrase_at.shape
            stacks = new_stacks(length, limits.pop_limit)
            future = Future(
                np.empty((length + 1, limits.distortion_limit + 1)), np.empty(length + 1)
            )
            queue, reach = new_queue(search, longest_source), _reach(batch.is_wall[slice(*span)])
            best = find_best(search, stacks, queue, future, phrase_at, reach)
            return read(_Graph(stacks, best, options.options, length))

        return in_threads(search_sentence, pairwise(batch.offsets.tolist()), self.threads)

    def search(
        self, batch: Batch, weights: Array, limits: Limits, nbest: int, advance: Advance = unwatched
    ) -> list[Translations]:
        longest_target = int(np.diff(batch.candidates.targets.offsets).max(initial=0))

        def read(graph: _Graph) -> Translations:
            stacks, best, options, length = graph
            advance()
            room = length, length * longest_target
            return best_translations(
                stacks.hypotheses, best, options, batch.candidates, nbest, room
            )

        return self._each_graph(batch, weights, limits, read)

    def draw(self, batch: Batch, count: int, sharpness: float) -> list[Ragged]:
        """For each sentence, its best translation and `count` - 1 random ones; see `draw_paths`."""
        weights, targets = self.model.weights, batch.candidates.targets
        sharpness /= score_scale(weights)

        def read(graph: _Graph) -> Ragged:
            stacks, best, options, length = graph
            # The same uniforms for every sentence, so that none depends on its neighbours.
            uniforms = np.random.default_rng(0).random((count, length))
            uniforms[0] = 0
            return draw_paths(stacks, best, options, targets, sharpness, uniforms)

        return self._each_graph(batch, weights, self.model.limits, read)

    def translate_nbest(
        self, lines: Iterable[str], nbest: int, advance: Advance = unwatched
    ) -> Iterator[list[Translation]]:
        """For each line, up to `nbest` different translations, best first."""
        weights, remaining = self.model.weights, short_enough(lines)
        while chunk := list(islice(remaining, BATCH_LINES)):
            batch = self.look_up(chunk)
            words = np.array(batch.words, object)
            found = self.search(batch, weights, self.model.limits, nbest, advance)
            for line, (targets, values, _, spans) in zip(chunk, found, strict=True):
                texts, source = spell(words, targets), line.split()
                alignments = (
                    self._aligner.align(source, text.split(), own.tolist())
                    for text, own in zip(texts, np.split(spans, targets.offsets[1:-1]), strict=True)
                )
                scores = features.weigh(values, weights).tolist()
                yield list(map(Translation, texts, alignments, values, scores))

    def translate(self, lines: Iterable[str], advance: Advance = unwatched) -> Iterator[str]:
        return (best.text for (best,) in self.translate_nbest(lines, 1, advance))

    def spell_features(self, translation: Translation) -> str:
        return features.spell_features(translation.values)
