import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.metrics.ngrams import BLEU
from tirgum.report.plots.curves import accuracy_by_frequency, growth, score_by_length, tuning_plot
from tirgum.support.files import write_lines

LINES = st.lists(
    st.lists(st.sampled_from("abcdefgh"), min_size=1).map(" ".join), min_size=1, max_size=45
)


@given(LINES, LINES)
def test_growth_is_a_count_over_the_first_lines(training, test):
    vocabulary, oov = (plot.curves[0].points for plot in growth({"s": training}, {"s": test}))
    tokens = " ".join(test).split()
    assert max(vocabulary) == len(training)
    for lines, size in vocabulary.items():
        known = set(" ".join(training[:lines]).split())
        assert size == len(known)
        unknown = sum(token not in known for token in tokens)
        assert oov[lines] == pytest.approx(100 * unknown / len(tokens))


@pytest.mark.parametrize(
    ("lengths", "groups"),
    [
        (range(1, 11), ["1–2", "3–4", "5–6", "7–8", "9+"]),
        ([3, 3, 3, 3, 3, 9], ["3", "4+"]),
        ([7], ["7+"]),
    ],
)
def test_each_group_of_lengths_is_scored_alone(lengths, groups):
    source = ["x " * length for length in lengths]
    reference = ["a b c d"] * len(source)
    output = ["a b c d" if length > 6 else "" for length in lengths]
    plot = score_by_length(BLEU, source, reference, {"s": output})
    assert plot.groups == groups
    scores = [round(score) for score in plot.curves[0].points.values()]
    assert scores == {5: [0, 0, 0, 100, 100], 2: [0, 100], 1: [100]}[len(groups)]


def test_accuracy_credits_a_word_once_in_its_own_line_and_skips_punctuation():
    training = ["rare", "common " * 5, ". &amp;"]
    reference = ["new common . &amp;", "rare"]
    output = ["new rare common common common . &amp;", "other"]
    plot = accuracy_by_frequency(training, reference, {"s": output})
    scores = {plot.groups[at]: score for at, score in plot.curves[0].points.items()}
    assert scores == {"0": pytest.approx(200 / 3), "1": 0, "5–9": 50}


def test_a_tuning_curve_is_read_by_scheme_and_seed(tmp_path):
    write_lines(tmp_path / "tuning.tsv", ["round\tbleu", "1\t10.50", "2\t11.00"])
    plot = tuning_plot({("base", 1): tmp_path / "tuning.tsv"})
    assert plot.curves == [("base", {1: 10.5, 2: 11}, "1")]
