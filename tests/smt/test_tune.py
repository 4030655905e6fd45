import logging

import numpy as np
import pytest
import sacrebleu
from hypothesis import given, settings
from hypothesis import strategies as st

from tirgum.smt import features
from tirgum.smt.decoder.nbest import Translations
from tirgum.smt.tune import mert
from tirgum.smt.tune.bleu import statistics
from tirgum.smt.tune.pool import make_pool, merge
from tirgum.smt.tune.rounds import choose_weights
from tirgum.support.arrays import Ragged

NUMBERS = st.lists(st.integers(0, 2), max_size=12)


@given(NUMBERS, NUMBERS)
def test_statistics_are_sacrebleus(translation, reference):
    rows = Ragged(np.array(translation, np.int32), np.array([0, len(translation)]))
    hypothesis, truth = (" ".join(map(str, line)) for line in (translation, reference))
    oracle = sacrebleu.sentence_bleu(hypothesis, [truth], tokenize="none")
    ours = statistics(rows, np.array(reference, np.int32))[0]
    assert ours.tolist() == [*oracle.counts, *oracle.totals, oracle.ref_len]


def random_pool(random, sentences=20, size=15):
    lists = [
        Translations(
            Ragged(random.integers(0, 3, 8 * size, np.int32), np.arange(size + 1) * 8),
            random.normal(size=(size, features.COUNT)),
            np.arange(size),
            np.zeros((8 * size, 2), np.int32),
        )
        for _ in range(sentences)
    ]
    return make_pool(lists, list(random.integers(0, 3, (sentences, 8), np.int32)))


@given(st.integers(0, 999))
@settings(max_examples=10)
def test_a_line_search_finds_what_a_fine_grid_does(seed):
    random = np.random.default_rng(seed)
    pool = random_pool(random)
    weights, direction = random.normal(size=(2, features.COUNT)) * [[0.03], [1]]
    grid = np.linspace(-mert.MAX_STEP, mert.MAX_STEP, 501)
    width = round(2 * mert.SMOOTHING / (grid[1] - grid[0]))
    scores = [mert.pool_bleu(pool, weights + step * direction) for step in grid]
    smooth = np.convolve(scores, np.ones(width) / width, "valid")
    lines = (np.float32(vector) @ pool.values for vector in (weights, direction))
    step = mert.line_search(pool, *lines)
    near = np.abs(grid[width // 2 :][: len(smooth)] - step).argmin()
    assert smooth[near] > smooth.max() - 0.2 * np.ptp(smooth)


def test_merging_drops_repeats_only():
    one, two = (random_pool(np.random.default_rng(seed)) for seed in (1, 2))
    assert np.diff(merge(merge(one, two), one).offsets).tolist() == [30] * 20


@pytest.mark.parametrize(
    ("last", "note"),
    [((9.0, features.START_WEIGHTS / 2), "from round 1"), ((12.0, np.eye(15)[0]), "almost all")],
)
def test_a_worse_or_degenerate_round_is_not_kept(caplog, last, note):
    with caplog.at_level(logging.INFO):
        assert choose_weights([(10.0, features.START_WEIGHTS), last]) is features.START_WEIGHTS
    assert note in caplog.text
