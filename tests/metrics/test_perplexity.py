import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tirgum.errors import TirgumError
from tirgum.metrics.oov import oov_counts
from tirgum.metrics.perplexity import Event, KenlmScorer, join_events, perplexity
from tirgum.smt.lm.arpa import write_arpa
from tirgum.smt.lm.estimate import estimate
from tirgum.steps.lm_scorer import OwnScorer, scorer_of

ARPA = """\\data\\
ngram 1=5
ngram 2=1

\\1-grams:
-3\t<unk>
0\t<s>\t-0.5
-1\t</s>
-2\tzI*
-2\tseber

\\2-grams:
-0.5\t<s> zI*

\\end\\
"""


@pytest.fixture(params=[KenlmScorer, OwnScorer])
def scorer(request):
    if request.param is KenlmScorer:
        request.getfixturevalue("kenlm")
    return request.param


@pytest.fixture
def model(tmp_path, scorer):
    (tmp_path / "ሰ lm.arpa").write_text(ARPA, encoding="utf-8")
    return scorer(tmp_path / "ሰ lm.arpa")


def test_tokens_count_the_end_of_each_line_and_perplexity_counts_oovs(model):
    events = model.events("zI* seber +e") + model.events("")
    assert [event.log10_probability for event in events] == pytest.approx([-0.5, -2, -3, -1, -1.5])
    assert [event.unknown for event in events] == [False, False, True, False, False]
    assert perplexity(events) == pytest.approx(10 ** (8 / 5))
    counts = oov_counts([["zI*", "seber", "+e"], []], {"zI*", "seber"})
    assert counts == {"lm_tokens": 5, "oov": 1, "oov_percent": 20}
    assert "order:2" in model.signature


def test_a_word_is_unknown_if_any_piece_is(model):
    words = join_events(model.events("zI* seber +e seber"), [3, 1, 1])
    assert words == [
        Event(pytest.approx(score), unknown)
        for score, unknown in [(-5.5, True), (-2, False), (-1, False)]
    ]


def test_a_damaged_model_is_refused_by_name(tmp_path, scorer):
    (tmp_path / "cut.arpa").write_text(ARPA[:50], encoding="utf-8")
    with pytest.raises(TirgumError, match=r"cut\.arpa: not a (language model|whole ARPA)"):
        scorer(tmp_path / "cut.arpa")


LINES = st.lists(st.lists(st.sampled_from("abcde"), max_size=9).map(" ".join), min_size=1)


@settings(max_examples=30)
@given(LINES, LINES, st.integers(2, 6))
def test_our_query_equals_kenlm_s(kenlm, tmp_path_factory, training, test, order):
    arpa = tmp_path_factory.mktemp("lm") / "lm.arpa"
    write_arpa(estimate(["a b c d a b", *training], order), arpa)
    theirs, ours = scorer_of(arpa), OwnScorer(arpa)
    assert isinstance(theirs, KenlmScorer)
    for line in [*test, "a unseen b"]:
        expected = [(pytest.approx(score, abs=1e-5), flag) for score, flag in theirs.events(line)]
        assert ours.events(line) == expected
