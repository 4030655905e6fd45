import random

import pytest

from tirgum.recipes.train import train_model
from tirgum.steps.settings import default_config, recipe_settings
from tirgum.text.target import Target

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
def train_quickly(agreeing):
    pytest.importorskip("torch")

    def train(training, tuning=None, target=Target(), threads=2, seed=1, **network):  # noqa: B008
        config = default_config()
        config["recipes"]["quick"] = QUICK | {"network": QUICK["network"] | network}
        settings = recipe_settings(config, "quick")
        return train_model(training, tuning or agreeing(30, 2), settings, target, seed, threads)

    return train


@pytest.fixture(scope="session")
def model(agreeing, train_quickly):
    return train_quickly(agreeing(600, 1), epochs=5)
