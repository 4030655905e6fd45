"""Training a whole system by either recipe."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

from tirgum.recipes.best.model import BestModel
from tirgum.recipes.best.settings import BestRecipe, is_best
from tirgum.smt.model import Model
from tirgum.smt.recipe import Recipe
from tirgum.smt.train import Parallel, train
from tirgum.text.target import Target


def train_model(
    training: Parallel,
    tuning: Parallel,
    settings: Mapping[str, Any],
    target: Target,
    seed: int,
    threads: int,
) -> Model | BestModel:
    """`settings` are a whole entry of `recipes`."""
    if not is_best(settings):
        model = train(training, tuning, Recipe(**settings), seed, threads)
        return replace(model, target=asdict(target))
    recipe = BestRecipe.of(settings)
    from tirgum.recipes.best.train import prepare, teach

    course = prepare(training, tuning, training[1], recipe.phrase_based, target, seed, threads)
    return teach(course, recipe, target, seed, threads)
