import random

import pytest

from tirgum.config.settings import Config
from tirgum.hybrid.store import read_hybrid
from tirgum.recipes.sides import Sides
from tirgum.recipes.train import train

QUICK = {"tuning_rounds": 2, "network": {"width": 24, "epochs": 3, "drafts": 8}}


@pytest.fixture(scope="session")
def agreeing():
    """Verbs come last and agree with a subject that no phrase or n-gram reaches."""

    def make(lines, seed):
        pick, pairs = random.Random(seed).choice, []
        for _ in range(lines):
            subject, ending = pick([("he", "+e"), ("she", "+etI"), ("they", "+u")])
            things = [pick("bdfghklm") + pick("aiou") for _ in range(pick([6, 7]))]
            verb = pick(["sebir", "setiy", "ketil"])
            pairs.append(
                (
                    f"{subject} {' '.join(things)} {verb}ed .",
                    f"nIs{ending[1:]} {' '.join(f'{one}tI' for one in things)} {verb} {ending} .",
                )
            )
        return tuple(map(list, zip(*pairs, strict=True)))

    return make


@pytest.fixture(scope="session")
def train_quickly(agreeing, tmp_path_factory):
    """Train by the recipe best, and give the model's folder."""
    pytest.importorskip("torch")

    def quickly(training, tuning=None, threads=2, sides=Sides(), **network):  # noqa: B008
        own = QUICK | {"network": QUICK["network"] | network}
        recipe = Config.of({"recipe": "quick", "recipes": {"quick": own}}).chosen_recipe
        folder = tmp_path_factory.mktemp("model")
        train(recipe, training, tuning or agreeing(30, 2), sides, folder, 1, threads)
        return folder

    return quickly


@pytest.fixture(scope="session")
def model(agreeing, train_quickly):
    return read_hybrid(train_quickly(agreeing(600, 1), epochs=5))
