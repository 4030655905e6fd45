"""Translating lines of tokens: suggestions, then the network's samples, then MBR decoding."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import accumulate, chain, islice, pairwise
from typing import ClassVar, TypeVar

import numpy as np

from tirgum.hybrid.candidates import Candidates
from tirgum.hybrid.choice import choose
from tirgum.hybrid.chunks import chunks, units
from tirgum.hybrid.coverage import Coverage
from tirgum.hybrid.model import HybridModel
from tirgum.hybrid.neural.sampling import Sampler, Samples
from tirgum.hybrid.neural.threads import torch_threads
from tirgum.hybrid.pieces import COPY, Pieces
from tirgum.hybrid.suggestions.suggester import Suggestions, translations_in
from tirgum.hybrid.suggestions.suggesters import suggest_all, suggesters_of
from tirgum.smt.decoder.alignment import WordAligner
from tirgum.smt.decoder.decoder import Translation, short_enough
from tirgum.smt.decoder.faithful import PLAIN, Rules
from tirgum.support.progress import Advance, unwatched
from tirgum.text.escape import is_punctuation

BATCH_LINES = 500

Result = TypeVar("Result")


def _combinations(parts: list[dict[str, float]], nbest: int) -> list[tuple[list[str], float]]:
    """From each chunk's translations and gains, best first. A runner-up differs in one chunk."""
    best = [next(iter(part)) for part in parts]
    total = float(sum(part[text] for part, text in zip(parts, best, strict=True)))
    changes = sorted(
        (part[best[at]] - gain, at, text)
        for at, part in enumerate(parts)
        for text, gain in islice(part.items(), 1, None)
    )
    found = {" ".join(best): (best, total)}
    for loss, at, text in changes[: nbest - 1]:
        changed = [*best[:at], text, *best[at + 1 :]]
        found.setdefault(" ".join(changed), (changed, total - loss))
    return list(found.values())


class HybridEngine:
    repairs: ClassVar[bool] = True

    def __init__(self, model: HybridModel, threads: int = 1, rules: Rules = PLAIN) -> None:
        self._model, self._threads, self._rules = model, threads, rules
        self._pieces = Pieces(model.network.pieces)
        with torch_threads(1):
            self._sampler = Sampler(model.network, self._pieces, model.samples)
        self.source_words, self.target_words = model.table.source_words, model.table.target_words
        self.table = model.table
        self._known, self._aligner = set(self.source_words), WordAligner(model.table, rules.copy)
        self.coverage = Coverage(model.components, self._aligner, rules.function_words)
        self._suggesters = suggesters_of(
            model.components, self._pieces, threads, rules, self.coverage
        )

    def _shown(self, every: list[str]) -> list[str]:
        """A unit's first token stands for all of it, or the network would scatter them."""
        return [" ".join(unit[0] for unit in units(chunk, self._known)) for chunk in every]

    def _candidates(self, chunk: str, suggestions: Suggestions, sampled: Samples) -> Candidates:
        paths = [path for one in suggestions[:2] for path in translations_in(one)]
        if is_punctuation(chunk):
            paths, sampled = paths[:1], []
        decode = self._pieces.decode
        return Candidates(list(map(decode, paths)), list(map(decode, sampled)), self._model.samples)

    def suggest(self, every: list[str]) -> list[Suggestions]:
        return suggest_all(self._suggesters, self._shown(every))

    def sample(
        self,
        every: list[str],
        suggested: list[Suggestions],
        decide: Callable[[str, Candidates], Result],
    ) -> list[Result]:
        """What `decide` makes of each chunk's candidates."""
        shown = self._shown(every)

        def work(group: list[int]) -> dict[int, Result]:
            sampled = self._sampler.draw([shown[n] for n in group], [suggested[n] for n in group])
            return {
                n: decide(every[n], self._candidates(every[n], suggested[n], samples))
                for n, samples in zip(group, sampled, strict=True)
            }

        found: dict[int, Result] = {}
        with torch_threads(self._threads) as pool:
            for results in pool.map(work, self._sampler.groups(shown)):
                found |= results
        return [found[number] for number in range(len(every))]

    def with_copies(self, chunk: str, candidate: str) -> str:
        sources = units(chunk, self._known)
        return COPY.sub(lambda at: " ".join(map(self._rules.copy, sources[int(at[1])])), candidate)

    def _decide(self, nbest: int, chunk: str, candidates: Candidates) -> dict[str, float]:
        found: dict[str, float] = {}
        weights = candidates.weights(self._model.suggestions_share)
        for text, gain in choose(weights, nbest, self._rules.kept, self.coverage.wanted(chunk)):
            found.setdefault(self.with_copies(chunk, text), gain)
        return found

    def _translation(self, sources: list[str], targets: list[str], score: float) -> Translation:
        """Of a line, from its chunks."""
        bounds = pairwise(accumulate((len(chunk.split()) for chunk in sources), initial=0))
        spans = [span for span, text in zip(bounds, targets, strict=True) for _ in text.split()]
        text = " ".join(targets)
        alignment = self._aligner.align(" ".join(sources).split(), text.split(), spans)
        return Translation(text, alignment, np.array([score]), score)

    def translate_nbest(
        self, lines: Iterable[str], nbest: int, advance: Advance = unwatched
    ) -> Iterator[list[Translation]]:
        remaining = short_enough(lines)
        while batch := list(islice(remaining, BATCH_LINES)):
            cut = [chunks(line, self._rules.walls) for line in batch]
            waiting, found = chain.from_iterable(cut), list[dict[str, float]]()
            while every := list(islice(waiting, 2 * BATCH_LINES)):
                found += self.sample(every, self.suggest(every), partial(self._decide, nbest))
            chosen = iter(found)
            for parts in cut:
                advance()
                combinations = _combinations(list(islice(chosen, len(parts))), nbest)
                yield [self._translation(parts, *each) for each in combinations]

    def spell_features(self, translation: Translation) -> str:
        return f"Consensus0= {translation.score:.7g}"
