import os
import random
from pathlib import Path

import pytest
from hypothesis import settings

from tirgum.hybrid.model import HybridModel
from tirgum.hybrid.store import write_hybrid
from tirgum.recipes import Best, Paper
from tirgum.recipes.recipe import SIDES_FILE
from tirgum.recipes.sides import Sides
from tirgum.recipes.store import replacing_model
from tirgum.recipes.train import train
from tirgum.smt.store import read_model, write_model
from tirgum.support.files import read_parallel

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Snakemake asks Slurm for its settings at every start, and waits 9 seconds if it is not running.
if "TIRGUM_TEST_SLURM" not in os.environ:
    os.environ["SLURM_CONF"] = os.devnull


@pytest.fixture(scope="session")
def shared():
    """The folder of real data and reference results, which the repository does not hold."""
    folder = os.environ.get("TIRGUM_SHARED")
    if not folder or not Path(folder).is_dir():
        pytest.skip("TIRGUM_SHARED does not name the folder of real data and reference results")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def kenlm():
    return pytest.importorskip("kenlm", reason="kenlm does not build on Python 3.13 and later")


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
    return Paper(60, 3, 3, 6, 20, 100, 20, 3)


@pytest.fixture(scope="session")
def toy_model(toy_corpus, toy_recipe, tmp_path_factory):
    folder = tmp_path_factory.mktemp("toy")
    train(toy_recipe, toy_corpus(600, 1), toy_corpus(40, 2), Sides(), folder)
    return read_model(folder)


@pytest.fixture(scope="session")
def save_model():
    """Store a model of either recipe that is in memory, as training does."""

    def save(model, folder, **sides):
        is_hybrid = isinstance(model, HybridModel)
        with replacing_model(folder, Best if is_hybrid else Paper) as scratch:
            Sides(**sides).save(scratch / SIDES_FILE)
            (write_hybrid if is_hybrid else write_model)(model, scratch, SIDES_FILE)
        return folder

    return save
