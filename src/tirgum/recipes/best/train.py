"""Training a whole system from parallel lines of tokens."""

import logging
from collections.abc import Callable
from dataclasses import asdict
from typing import NamedTuple

import numpy as np

from tirgum.errors import TirgumError
from tirgum.recipes.best.advice.panel import advisers_of
from tirgum.recipes.best.corpus import Aligned, in_words, pooled_words, remember
from tirgum.recipes.best.lessons import Lesson, Material, held_out_lessons, lessons_from
from tirgum.recipes.best.model import BestModel, Panel
from tirgum.recipes.best.neural.learning import learn
from tirgum.recipes.best.pieces import SPACE, Pieces
from tirgum.recipes.best.settings import BestRecipe
from tirgum.recipes.best.share import SHARES, with_best_share
from tirgum.segment import learn_segmenter
from tirgum.segment.marks import group_words
from tirgum.smt.align.aligner import align
from tirgum.smt.align.bitext import alignable_pairs, why_unalignable
from tirgum.smt.recipe import Recipe
from tirgum.smt.train import Parallel, tuned_model
from tirgum.text.target import Target

log = logging.getLogger(__name__)

LEAST_PAIRS = 200
_LEAST_MARKED_SHARE = 0.02  # of tokens; fewer are stray signs, and no segmentation


class Course(NamedTuple):
    """All that comes before the network."""

    panel: Panel
    pieces: Pieces
    training: list[Lesson]
    tuning: list[Lesson]
    tuning_pairs: list[tuple[str, str]]  # those that the lessons were made of
    joins: bool  # as in BestModel
    curve: list[float]  # the BLEU of each round in which the system in morphemes was tuned


def _is_segmented(lines: list[str]) -> bool:
    words = [word for line in lines for word in group_words(line.split())]
    return len(words) < (1 - _LEAST_MARKED_SHARE) * sum(map(len, words))


def _cutter(lines: list[str], target: Target) -> Callable[[list[str]], list[str]]:
    method = "ranker" if target.is_latin_tigrinya else "bpe"
    log.info("the target is in whole words, so learning to cut them with the method %s", method)
    return learn_segmenter({"method": method}, lines, target).segment_lines


def _usable(text: Parallel, recipe: Recipe) -> list[tuple[str, str]]:
    pairs = zip(*text, strict=True)
    return [pair for pair in pairs if not why_unalignable(*pair, recipe.max_length)]


def prepare(
    training: Parallel,
    tuning: Parallel,
    monolingual: list[str],
    recipe: Recipe,
    target: Target,
    seed: int,
    threads: int,
) -> Course:
    """`monolingual` is the language models' text, which holds the training targets."""
    if (count := len(_usable(training, recipe))) < LEAST_PAIRS:
        raise TirgumError(
            f"{count} training pairs can be aligned, but a network needs {LEAST_PAIRS}; "
            "use the recipe paper"
        )
    if not _usable(tuning, recipe):
        raise TirgumError(f"no tuning pair has 1 to {recipe.max_length} tokens a side")
    targets = [
        [line.replace(SPACE, " ") for line in t] for t in (training[1], tuning[1], monolingual)
    ]
    if joins := not _is_segmented(targets[0]):
        targets = list(map(_cutter(targets[0], target), targets))
    training, tuning, monolingual = (training[0], targets[0]), (tuning[0], targets[1]), targets[2]

    bitext = alignable_pairs(*training, recipe.max_length)
    morphemes = Aligned(bitext, align(bitext, seed, threads))
    material = Material(morphemes, pooled_words(morphemes, seed, threads), monolingual)
    references = tuning[1], list(map(in_words, tuning[1]))
    (of_morphemes, curve), (of_words, _) = (
        tuned_model(table, lm, (tuning[0], wanted), recipe, seed, threads)
        for (table, lm), wanted in zip(material.parts(recipe, threads), references, strict=True)
    )
    pieces = Pieces.learn(training[1])
    panel = Panel(of_morphemes, of_words, remember(morphemes, pieces))
    usable = _usable(tuning, recipe)
    unlinked = [(*pair, np.empty((0, 2), int)) for pair in usable]
    return Course(
        panel,
        pieces,
        held_out_lessons(material, panel, pieces, recipe, seed, threads),
        lessons_from(advisers_of(panel, pieces, threads), unlinked, pieces),
        usable,
        joins,
        curve,
    )


def teach(course: Course, recipe: BestRecipe, target: Target, seed: int, threads: int) -> BestModel:
    learnt = learn(course.training, course.tuning, course.pieces, recipe, seed, threads)
    model = BestModel(course.panel, learnt, recipe.drafts, SHARES[0], course.joins, asdict(target))
    return with_best_share(model, course.tuning_pairs, threads)
