"""A changed file is either refused by name, or gives something that the kernels can use."""

import re
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tirgum.errors import TirgumError
from tirgum.recipes.system import System
from tirgum.smt.align.bitext import alignable_pairs, read_links
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.moses.export import export_model
from tirgum.smt.moses.load import load_moses_model
from tirgum.smt.phrases.score import build_table
from tirgum.smt.store import read_model
from tirgum.support.files import write_lines

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

AWKWARD = "0 -1 7 1e39 1e300 -1e300 nan inf NaN Infinity true null [] {} [1] = - ||| # \\ <s> ٣"
PIECES = [*AWKWARD.split(), "", " ", "\n", "\t", "\xa0", '""', "9" * 400, "[" * 2000, "\\2-grams:"]
EDITS = st.lists(
    st.tuples(st.integers(0, 999), st.integers(0, 3), st.sampled_from(PIECES)),
    min_size=1,
    max_size=3,
)


@contextmanager
def changed(path, edits):
    original = path.read_text("utf-8")
    pieces = re.findall(r"[\w.]+|\W", original)
    for at, length, piece in edits:
        start = at % max(1, len(pieces))
        pieces[start : start + length] = [piece]
    path.write_text("".join(pieces), "utf-8")
    try:
        yield
    except TirgumError as error:
        assert path.name in str(error) or path.name == "moses.ini"  # which names other files
    finally:
        path.write_text(original, "utf-8")


@pytest.fixture(scope="module")
def folder(tmp_path_factory, save_model):
    folder = tmp_path_factory.mktemp("fuzz")
    model = read_model(Path(__file__).parent / "model-version-1")
    save_model(model, folder)
    export_model(model, folder)
    return folder


@pytest.mark.parametrize(
    "name",
    [
        "lm.arpa",
        "moses.ini",
        "phrase-table",
        "reordering-table",
        "model.json",
        "sides.json",
        "lm/part.json",
    ],
)
@given(edits=EDITS)
@settings(max_examples=150)
def test_models(folder, name, edits):
    with changed(folder / name, edits):
        ours = name.endswith(".json")
        engine = (
            System.load(folder).engine if ours else Decoder(load_moses_model(folder / "moses.ini"))
        )
        (found,) = engine.translate_nbest(["she drank new milk"], 2)
        assert found and np.isfinite([score for *_, score in found]).all()


@given(EDITS)
@settings(max_examples=150)
def test_alignment_links(folder, edits):
    (bitext, kept), path = alignable_pairs(["a b", "b c d"], ["A B", "B C"], 9), folder / "links"
    write_lines(path, ["0-0 1-1", "0-0 1-1 2-1"])
    with changed(path, edits):
        links = read_links(path, bitext, kept)
        assert len(links.offsets) == 3 and (links.items < [3, 2]).all()
        if len(links.items):
            assert np.isfinite(build_table(bitext, links, 3, 1).translation).all()
