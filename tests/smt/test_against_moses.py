"""Tables and search against what Moses made of the same text and word alignment."""

import numpy as np
import pytest

from tirgum.smt import features
from tirgum.smt.align.bitext import alignable_pairs, parse_links
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.lm.estimate import estimate
from tirgum.smt.model import Limits, Model
from tirgum.smt.phrases.score import build_table
from tirgum.support.files import read_lines


@pytest.fixture(scope="module")
def moses(shared):
    return lambda name: read_lines(shared / f"reference/moses/base.{name}")


@pytest.fixture(scope="module")
def table(moses, reference_split):
    bitext, _ = alignable_pairs(*reference_split("train"), 60)
    return build_table(bitext, parse_links(moses("alignment.gz")), 7, 2)


def test_tables_hold_moses_pairs_and_scores(moses, table):
    rows = {pair: row for row, pair in enumerate(table.spell_pairs())}
    assert len(rows) == len(table.translation) == len(table.reordering) == 1_655_868
    # Moses rounds word probabilities to seven decimals, which moves small lexical weights.
    for name, ours, tolerance in [
        ("phrase", table.translation, [1e-5, 5e-3] * 2),
        ("reordering", table.reordering, 1e-5),
    ]:
        sample = [line.split(" ||| ") for line in moses(f"{name}-table.sample.gz")]
        theirs = np.log(np.array([fields[2].split() for fields in sample], float))
        errors = np.abs(ours[[rows[fields[0], fields[1]] for fields in sample]] - theirs)
        assert (errors < tolerance).all()


def test_search_finds_what_moses2_does(moses, table, reference_split):
    named = (line.split("0= ") for line in moses("moses.ini") if "0= " in line)
    weights = features.from_names({name: list(map(float, v.split())) for name, v in named})
    model = Model(table, estimate(reference_split("train")[1], 5), weights, Limits(6, 20, 1000))
    ours = [best for (best,) in Decoder(model, 2).translate_nbest(reference_split("test")[0], 1)]
    penalties = np.array([best.values[features.UNKNOWN_WORDS] for best in ours])
    assert penalties.sum() == -100 * 190
    assert np.mean([best.score for best in ours] - penalties) >= -14.61

    same = 0
    for best, line in zip(ours, moses("test.scores.gz"), strict=True):
        _, text, values, _ = line.split(" ||| ")
        values = [float(value) for value in values.split() if not value.endswith("=")]
        close = np.allclose(best.values[: features.TUNED], values, atol=0.02)
        same += best.text == text.strip() and close
    assert same >= 850
