"""Tuning: decode, pool the n-best lists, optimise the weights on the pool, and repeat."""

import logging
from dataclasses import replace
from functools import partial

import numpy as np

from tirgum.smt import features
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.lm.model import LanguageModel
from tirgum.smt.model import Model
from tirgum.smt.phrases.table import PhraseTable
from tirgum.smt.settings import PhraseSettings
from tirgum.smt.tune.bleu import bleu
from tirgum.smt.tune.mert import climb, normalised
from tirgum.smt.tune.pool import Pool, make_pool, merge
from tirgum.support.arrays import Array, numbering
from tirgum.support.files import Parallel
from tirgum.support.progress import progress
from tirgum.support.threads import in_threads

log = logging.getLogger(__name__)

# Weights that suit a narrow search suit a wide one, so tuning searches at a part of the width.
NARROWING = 5
NARROWEST = 50
CLIMBS = 2
SETTLED = 0.05  # BLEU; tuning ends once PATIENCE rounds together have gained less than this
PATIENCE = 4
ALMOST_ZERO = 1e-4


def _next_weights(pool: Pool, weights: Array, random: np.random.Generator, threads: int) -> Array:
    """The mean of several climbs, which fits the tuning set's accidents less than their best."""
    peaks = in_threads(partial(climb, pool, weights), random.spawn(CLIMBS), threads)
    return normalised(np.mean(peaks, axis=0))


def _settled(scores: list[float]) -> bool:
    return len(scores) > PATIENCE and max(scores[-PATIENCE:]) < max(scores[:-PATIENCE]) + SETTLED


def choose_weights(rounds: list[tuple[float, Array]]) -> Array:
    """Of each round's BLEU and weights, the best that are not almost all zero."""
    sound = [
        number
        for number, (_, weights) in enumerate(rounds)
        if (np.abs(weights[: features.TUNED]) > ALMOST_ZERO).sum() > 2 or number == 0
    ]
    best = max(sound, key=lambda number: rounds[number][0])
    if len(sound) < len(rounds):
        log.info("passing over %d rounds with almost all weights zero", len(rounds) - len(sound))
    log.info(
        "keeping the best weights seen, from round %d: BLEU %.2f (first round %.2f, last %.2f)",
        *(best + 1, rounds[best][0], rounds[0][0], rounds[-1][0]),
    )
    return rounds[best][1]


def tune(
    table: PhraseTable,
    lm: LanguageModel,
    tuning: Parallel,
    settings: PhraseSettings,
    seed: int,
    threads: int,
) -> tuple[Model, list[float]]:
    """The model with the best weights, and the BLEU of each round."""
    sources, targets = tuning
    decoder = Decoder(Model(table, lm, features.START_WEIGHTS, settings.limits), threads)
    batch = decoder.look_up(sources)
    # A copied word and a target word may be spelt alike; BLEU must see one word.
    numbers = numbering(batch.words)
    canonical = np.array([numbers[word] for word in batch.words], np.int32)
    references = [
        np.array([numbers.get(w, -1) for w in line.split()], np.int32) for line in targets
    ]
    limits = decoder.model.limits
    width = min(limits.pop_limit, max(NARROWEST, limits.pop_limit // NARROWING))
    limits = replace(limits, pop_limit=width)

    random, weights = np.random.default_rng(seed), normalised(decoder.model.weights)
    pool: Pool | None = None
    rounds: list[tuple[float, Array]] = []
    while True:
        with progress(f"tuning round {len(rounds) + 1}", "lines", len(sources)) as advance:
            nbest_lists = decoder.search(batch, weights, limits, settings.nbest, advance)
        for translations in nbest_lists:
            translations.targets.items[:] = canonical[translations.targets.items]
        found = make_pool(nbest_lists, references)
        rounds.append((bleu(found.statistics[found.offsets[:-1]].sum(axis=0)), weights))
        log.info("tuning round %d: BLEU %.2f", len(rounds), rounds[-1][0])
        scores = [score for score, _ in rounds]
        if len(rounds) >= settings.tuning_rounds or _settled(scores):
            return replace(decoder.model, weights=choose_weights(rounds)), scores
        pool = found if pool is None else merge(pool, found)
        weights = _next_weights(pool, weights, random, threads)
