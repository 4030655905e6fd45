"""Pairs with advice, for the network to learn from.

Advisers are nearly always right about a pair that they were trained on, and a network would learn
to obey them. So the pairs are dealt into folds, and each is advised by systems built from the rest.
"""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tirgum.recipes.best.advice.adviser import Adviser, Suggestions, translations_in
from tirgum.recipes.best.advice.panel import advisers_of, consult
from tirgum.recipes.best.corpus import Aligned, in_words, lines_of
from tirgum.recipes.best.model import Panel
from tirgum.recipes.best.pieces import END, FIRST_COPY, START, Pieces, copies_in
from tirgum.segment.marks import is_stem
from tirgum.smt.arrays import Array
from tirgum.smt.decoder.decoder import BATCH_LINES
from tirgum.smt.lm.estimate import estimate
from tirgum.smt.lm.model import LanguageModel
from tirgum.smt.phrases.score import build_table
from tirgum.smt.phrases.table import PhraseTable
from tirgum.smt.progress import Advance, progress, unwatched
from tirgum.smt.recipe import Recipe
from tirgum.smt.threads import in_threads

FOLDS = 6


class Lesson(NamedTuple):
    source: str
    suggestions: Suggestions
    pieces: Array  # int64: the reference, from START to END


class Material(NamedTuple):
    """All that the phrase-based systems are built from."""

    morphemes: Aligned
    words: Aligned  # from `pooled_words`
    monolingual: list[str]  # in morphemes: the language models' text

    def parts(self, recipe: Recipe, threads: int) -> list[tuple[PhraseTable, LanguageModel]]:
        """Those of the system in morphemes, then in words."""
        texts = self.monolingual, list(map(in_words, self.monolingual))
        return [
            (
                build_table(*aligned, recipe.max_phrase_length, threads),
                estimate(text, recipe.lm_order),
            )
            for aligned, text in zip(self[:2], texts, strict=True)
        ]


def _reference(target: str, links: Array, copies: list[int], pieces: Pieces) -> Array:
    """With a copy for the stem that renders each unknown word, which teaches where those go."""
    tokens = target.split()
    items, offsets = pieces.encode(tokens)
    spelt = [items[start:end].tolist() for start, end in pairwise(offsets)]
    for copy in copies:
        linked = links[links[:, 0] == copy - FIRST_COPY, 1]
        if stems := [at for at in linked if is_stem(tokens[at])]:
            spelt[max(stems, key=lambda at: len(tokens[at]))] = [copy]
    return np.array([START, *(piece for token in spelt for piece in token), END])


def lessons_from(
    advisers: list[Adviser],
    pairs: list[tuple[str, str, Array]],
    pieces: Pieces,
    advance: Advance = unwatched,
) -> list[Lesson]:
    """Each pair is a source, its target in morphemes, and their links."""
    lessons = []
    for first in range(0, len(pairs), BATCH_LINES):
        batch = pairs[first : first + BATCH_LINES]
        advice = consult(advisers, [source for source, _, _ in batch])
        for (source, target, links), suggestions in zip(batch, advice, strict=True):
            copies = copies_in(translations_in(suggestions[0])[0])
            lessons.append(Lesson(source, suggestions, _reference(target, links, copies, pieces)))
            advance()
    return lessons


def held_out_lessons(
    material: Material, panel: Panel, pieces: Pieces, recipe: Recipe, seed: int, threads: int
) -> list[Lesson]:
    """One for each training pair. Each fold's systems take their weights from `panel`."""
    bitext, links = material.morphemes
    sources, targets = map(lines_of, bitext)
    pairs = list(zip(sources, targets, np.split(links.items, links.offsets[1:-1]), strict=True))
    folds = np.random.default_rng(seed).permutation(len(pairs)) % FOLDS
    monolingual = Counter(" ".join(line.split()) for line in material.monolingual)

    def advise(fold: int) -> list[Lesson]:
        rest = np.flatnonzero(folds != fold)
        held = [pairs[number] for number in np.flatnonzero(folds == fold)]
        less = Material(
            material.morphemes.take(rest),
            material.words.take(np.append(rest, rest + len(pairs))),
            list((monolingual - Counter(target for _, target, _ in held)).elements()),
        )
        morphemes, words = (
            replace(model, table=table, lm=lm)
            for model, (table, lm) in zip(panel[:2], less.parts(recipe, 1), strict=True)
        )
        advisers = advisers_of(Panel(morphemes, words, panel.memory.take(rest)), pieces, 1)
        return lessons_from(advisers, held, pieces, advance)

    with progress("advising on the training pairs", "pairs", len(pairs)) as advance:
        by_fold = in_threads(advise, range(FOLDS), threads)
    return [lesson for lessons in by_fold for lesson in lessons]
