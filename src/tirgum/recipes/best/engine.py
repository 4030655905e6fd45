"""Translating lines of tokens: advice, then the network's drafts, then their consensus."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import TypeVar

import numpy as np

from tirgum.recipes.best.advice.adviser import Suggestions, translations_in
from tirgum.recipes.best.advice.panel import advisers_of, consult
from tirgum.recipes.best.ballot import Ballot
from tirgum.recipes.best.choice import choose
from tirgum.recipes.best.model import BestModel
from tirgum.recipes.best.neural.threads import torch_threads
from tirgum.recipes.best.neural.writing import Drafts, Writer
from tirgum.recipes.best.pieces import COPY, Pieces
from tirgum.recipes.best.stretches import stretches, units
from tirgum.segment.marks import desegment
from tirgum.smt.decoder.decoder import Translation, short_enough
from tirgum.smt.decoder.faithful import PLAIN, Rules
from tirgum.smt.progress import Advance, unwatched
from tirgum.text.escape import is_punctuation

BATCH_LINES = 500

Result = TypeVar("Result")


def _assemble(parts: list[dict[str, float]], nbest: int) -> list[Translation]:
    """From each stretch's translations and gains, best first. A runner-up differs in one."""
    best = [next(iter(part)) for part in parts]
    total = sum(part[text] for part, text in zip(parts, best, strict=True))
    changes = sorted(
        (part[best[at]] - gain, at, text)
        for at, part in enumerate(parts)
        for text, gain in islice(part.items(), 1, None)
    )
    scores = {" ".join(best): float(total)}
    for loss, at, text in changes[: nbest - 1]:
        scores.setdefault(" ".join([*best[:at], text, *best[at + 1 :]]), total - loss)
    return [Translation(text, np.array([score]), score) for text, score in scores.items()]


class BestEngine:
    def __init__(self, model: BestModel, threads: int = 1, rules: Rules = PLAIN) -> None:
        self._model, self._threads, self._rules = model, threads, rules
        # Whoever sets rules finishes the text, and needs the marks to tell copies from affixes.
        self._joins = model.joins and rules is PLAIN
        self._pieces = Pieces(model.learnt.pieces)
        self._advisers = advisers_of(model.panel, self._pieces, threads, rules)
        with torch_threads(1):
            self._writer = Writer(model.learnt, self._pieces, model.drafts)
        self._known = set(model.table.source_words)

    def _shown(self, every: list[str]) -> list[str]:
        """A unit's first token stands for all of it, or the network would scatter them."""
        return [" ".join(unit[0] for unit in units(stretch, self._known)) for stretch in every]

    def _ballot(self, stretch: str, suggestions: Suggestions, drawn: Drafts) -> Ballot:
        paths = [path for one in suggestions[:2] for path in translations_in(one)]
        if is_punctuation(stretch):
            paths, drawn = paths[:1], []
        decode = self._pieces.decode
        return Ballot(list(map(decode, paths)), list(map(decode, drawn)), self._model.drafts)

    def advise(self, every: list[str]) -> list[Suggestions]:
        return consult(self._advisers, self._shown(every))

    def poll(
        self, every: list[str], advice: list[Suggestions], decide: Callable[[str, Ballot], Result]
    ) -> list[Result]:
        """What `decide` makes of each stretch's drafts."""
        shown = self._shown(every)

        def work(group: list[int]) -> dict[int, Result]:
            drawn = self._writer.draw([shown[n] for n in group], [advice[n] for n in group])
            return {
                n: decide(every[n], self._ballot(every[n], advice[n], drafts))
                for n, drafts in zip(group, drawn, strict=True)
            }

        found: dict[int, Result] = {}
        with torch_threads(self._threads) as pool:
            for results in pool.map(work, self._writer.groups(shown)):
                found |= results
        return [found[number] for number in range(len(every))]

    def finish(self, stretch: str, draft: str) -> str:
        sources, text = units(stretch, self._known), desegment(draft) if self._joins else draft
        return COPY.sub(lambda at: " ".join(map(self._rules.copy, sources[int(at[1])])), text)

    def _decide(self, nbest: int, stretch: str, ballot: Ballot) -> dict[str, float]:
        found: dict[str, float] = {}
        votes = ballot.votes(self._model.advisers_share)
        for draft, gain in choose(votes, nbest, self._rules.kept):
            found.setdefault(self.finish(stretch, draft), gain)
        return found

    def translate_nbest(
        self, lines: Iterable[str], nbest: int, advance: Advance = unwatched
    ) -> Iterator[list[Translation]]:
        remaining = short_enough(lines)
        while batch := list(islice(remaining, BATCH_LINES)):
            cut = [stretches(line, self._rules.walls) for line in batch]
            waiting, found = chain.from_iterable(cut), list[dict[str, float]]()
            while every := list(islice(waiting, 2 * BATCH_LINES)):
                found += self.poll(every, self.advise(every), partial(self._decide, nbest))
            chosen = iter(found)
            for parts in cut:
                advance()
                yield _assemble(list(islice(chosen, len(parts))), nbest)

    def translate(self, lines: Iterable[str], advance: Advance = unwatched) -> Iterator[str]:
        return (best.text for (best,) in self.translate_nbest(lines, 1, advance))

    def spell_features(self, translation: Translation) -> str:
        return f"Consensus0= {translation.score:.7g}"
