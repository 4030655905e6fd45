import random

import pytest

from tirgum.support.files import read_parallel
from tirgum.smt.recipe import Recipe
from tirgum.smt.train import train


@pytest.fixture(scope="session")
def reference_split(shared):
    def read(split, scheme="base"):
        folder = shared / "reference/split"
        return read_parallel(folder / f"{split}.en.gz", folder / f"{split}.{scheme}.gz")

    return read


@pytest.fixture(scope="session")
def toy_corpus():
    """Subject, verb and object become subject, object and verb, word for word."""

    def make(lines, seed):
        pick = random.Random(seed).randrange
        clauses = [
            (f"a{pick(9)}", f"n{pick(30)}", f"v{pick(12)}", f"n{pick(30)}") for _ in range(lines)
        ]
        sources = [f"{a} {s} {v} {o} ." for a, s, v, o in clauses]
        return sources, [f"{a} {s} {o} {v} .".upper() for a, s, v, o in clauses]

    return make


@pytest.fixture(scope="session")
def toy_recipe():
    return Recipe(60, 3, 3, 6, 20, 100, 20, 3)


@pytest.fixture(scope="session")
def toy_model(toy_corpus, toy_recipe):
    return train(toy_corpus(600, 1), toy_corpus(40, 2), toy_recipe, seed=1, threads=1)
