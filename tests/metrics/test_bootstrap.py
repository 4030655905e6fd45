import numpy as np
import pytest
import sacrebleu
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.significance import PairedTest

from tirgum.metrics.bootstrap import adjust, compare, resample
from tirgum.metrics.metric import Metric
from tirgum.metrics.ngrams import BLEU, CHRF
from tirgum.metrics.ter import TER

MEAN = Metric("mean", "Mean", "", None, lambda totals: totals[0] / totals[1])


def of_means(runs, system=""):
    return resample(MEAN, [np.column_stack([run, np.ones(len(run))]) for run in runs], system)


@pytest.mark.parametrize(
    ("metric", "oracle"),
    [
        (BLEU, sacrebleu.BLEU(tokenize="none")),
        (CHRF, sacrebleu.CHRF(word_order=2)),
        (TER, sacrebleu.TER(case_sensitive=True)),
    ],
    ids=["bleu", "chrf", "ter"],
)
def test_intervals_and_p_values_are_sacrebleus(metric, oracle, monkeypatch):
    monkeypatch.delenv("SACREBLEU_SEED", raising=False)
    generator = np.random.default_rng(1)
    truth = [generator.integers(50, size=length) for length in generator.integers(5, 15, 61)]

    def text(noise):
        lines = (np.where(generator.random(len(line)) < noise, 99, line) for line in truth)
        return [" ".join(f"w{word}" for word in line) for line in lines]

    references, *outputs = map(text, [0, 0.3, 0.3, 0.27, 0.1])
    named = [(str(place), output) for place, output in enumerate(outputs)]
    _, results = PairedTest(named, {"metric": oracle}, [references], test_type="bs")()
    expected = list(results.values())[1]
    found = [resample(metric, [metric.by_segment(output, references)]) for output in outputs]
    for ours, theirs in zip(found, expected, strict=True):
        assert ours.value == pytest.approx(theirs.score)
        assert np.ptp(ours.interval) / 2 == pytest.approx(theirs.ci, abs=1e-4)
    p_values = [compare(ours, found[0]).p_value for ours in found[1:]]
    assert p_values == [theirs.p_value for theirs in expected[1:]]
    assert min(p_values) < 0.01 < max(p_values)


def test_a_system_does_not_differ_from_itself():
    system = of_means([np.arange(50)])
    assert compare(system, system) == (0, 0, 0, 1)


@pytest.mark.parametrize(("segments", "significant"), [(1, False), (5, False), (6, True)])
def test_a_few_segments_prove_nothing(segments, significant):
    found = compare(of_means([np.ones(segments)]), of_means([np.zeros(segments)]))
    assert (adjust([found.p_value])[0] < 0.05) == significant


def test_a_gain_within_the_spread_over_seeds_is_not_significant():
    lines = np.random.default_rng(1).normal(size=100)

    def p_value(*gains):
        system = of_means([lines + gain for gain in gains], "a")
        return compare(system, of_means([lines] * 3, "b")).p_value

    assert p_value(0.9, 1, 1.1) < 0.01 < 0.1 < p_value(-2, 1, 4)
    found = of_means([lines + gain for gain in (-2, 1, 4)])
    assert (found.value, found.sd) == pytest.approx((lines.mean() + 1, 3))


@pytest.mark.parametrize(("repeats", "seed_sd"), [(1, 0), (3, 0.1)])
def test_equal_systems_differ_about_one_time_in_twenty(repeats, seed_sd):
    generator = np.random.default_rng(1)

    def system(name):
        luck = generator.normal(0, seed_sd, (repeats, 1))
        return of_means(generator.normal(size=100) + luck, name)

    p_values = [adjust([compare(system("a"), system("b")).p_value])[0] for _ in range(200)]
    assert 0.02 < np.mean(np.less(p_values, 0.05)) < 0.09


def test_holms_method_on_doubled_p_values():
    assert adjust([0.02, 0.005, 0.015, 0.3]) == pytest.approx([0.09, 0.04, 0.09, 0.6])
    assert adjust([]) == []


@given(st.lists(st.floats(0.001, 1), min_size=1, max_size=9))
def test_adjusting_keeps_the_order_and_is_no_harsher_than_bonferroni(p_values):
    pairs = sorted(zip(p_values, adjust(p_values), strict=True))
    assert [after for _, after in pairs] == sorted(after for _, after in pairs)
    assert all(min(1, 2 * p) <= after <= min(1, 2 * p * len(pairs)) for p, after in pairs)
