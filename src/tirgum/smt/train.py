"""Training a whole system from parallel lines of tokens."""

from dataclasses import replace

from tirgum.smt.align.aligner import align
from tirgum.smt.align.bitext import alignable_pairs
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.features import START_WEIGHTS
from tirgum.smt.lm.estimate import estimate
from tirgum.smt.lm.model import LanguageModel
from tirgum.smt.model import Model
from tirgum.smt.phrases.score import build_table
from tirgum.smt.phrases.table import PhraseTable
from tirgum.smt.recipe import Recipe
from tirgum.smt.tune.rounds import tune

Parallel = tuple[list[str], list[str]]


def tuned_model(
    table: PhraseTable, lm: LanguageModel, tuning: Parallel, recipe: Recipe, seed: int, threads: int
) -> tuple[Model, list[float]]:
    """The model, and the BLEU of each round of tuning."""
    model = Model(table, lm, START_WEIGHTS, recipe.limits)
    decoder = Decoder(model, threads)
    weights, scores = tune(decoder, *tuning, recipe.nbest, recipe.tuning_rounds, seed)
    return replace(model, weights=weights), scores


def train(training: Parallel, tuning: Parallel, recipe: Recipe, seed: int, threads: int) -> Model:
    bitext = alignable_pairs(*training, recipe.max_length)
    table = build_table(bitext, align(bitext, seed, threads), recipe.max_phrase_length, threads)
    lm = estimate(training[1], recipe.lm_order)
    return tuned_model(table, lm, tuning, recipe, seed, threads)[0]
