import pytest
import sacrebleu
from hypothesis import given, settings
from hypothesis import strategies as st

from tirgum.metrics.meteor_nltk import METEOR_NLTK
from tirgum.metrics.ngrams import BLEU, CHRF, PLAIN_METRICS
from tirgum.metrics.translation import METRICS
from tirgum.support.files import read_lines

LINES = st.lists(st.sampled_from(["zI*", "seber", "+e", "Seber", "."]), max_size=9).map(" ".join)


def scores(hypotheses, references):
    return {metric.name: metric.score(hypotheses, references) for metric in METRICS}


@settings(max_examples=50)
@given(st.lists(st.tuples(LINES, LINES), min_size=1, max_size=5))
def test_summed_statistics_give_sacrebleus_corpus_scores(pairs):
    hypotheses, references = map(list, zip(*pairs, strict=True))
    found = scores(hypotheses, references)
    oracles = {
        "bleu": sacrebleu.BLEU(tokenize="none"),
        "chrf": sacrebleu.CHRF(word_order=2),
        "ter": sacrebleu.TER(case_sensitive=True),
    }
    for name, oracle in oracles.items():
        assert found[name] == pytest.approx(oracle.corpus_score(hypotheses, [references]).score)
    assert 0 <= found["meteor"] <= 100
    assert 0 <= found["meteor_nltk"] <= 100


PLAIN = st.text('ማይሰaB .።,("1-&', max_size=25)


@given(st.lists(st.tuples(PLAIN, PLAIN), min_size=1, max_size=5))
def test_plain_scores_and_signatures_are_sacrebleus_defaults(pairs):
    hypotheses, references = map(list, zip(*pairs, strict=True))
    oracles = sacrebleu.CHRF(word_order=2), sacrebleu.BLEU()
    for metric, oracle in zip(PLAIN_METRICS, oracles, strict=True):
        expected = oracle.corpus_score(hypotheses, [references]).score
        assert metric.score(hypotheses, references) == pytest.approx(expected)
        assert metric.signature == str(oracle.get_signature())


def test_case_is_a_different_letter():
    found = scores(["Tera"], ["tera"])
    assert (found["ter"], found["meteor"], found["meteor_nltk"], found["bleu"]) == (100, 0, 0, 0)
    assert found["chrf"] < 100


def test_marks_are_not_tokenised_again():
    hypothesis_length, reference_length, *_ = BLEU.statistics("zI* seber +e", "zI* seber +e")
    assert (hypothesis_length, reference_length) == (3, 3)


def test_an_empty_hypothesis_keeps_its_line():
    found = scores(["", "e f g h"], ["a b c d", "e f g h"])
    assert found["ter"] == 50
    assert found["bleu"] == pytest.approx(36.788, abs=0.001)  # the brevity penalty, 1/e
    assert found["meteor"] == pytest.approx(100 * 4 / (0.85 * 8 + 0.15 * 4))
    assert found["meteor_nltk"] == pytest.approx(50 * (1 - 0.5 / 4**3))


def test_nltks_meteor_neither_stems_nor_looks_up_english():
    assert METEOR_NLTK.score(["running car"], ["runs automobile"]) == 0


def test_signatures_state_the_settings():
    assert "tok:none" in BLEU.signature
    assert "nw:2" in CHRF.signature and CHRF.signature.endswith("|text:tokens")
    assert all("case:mixed" in metric.signature for metric in METRICS)


@pytest.mark.parametrize(
    ("scheme", "published", "jar"),
    [
        ("base", {"bleu": 11.90, "chrf": 39.85, "ter": 77.77}, 18.24),
        ("stem", {"bleu": 16.50, "chrf": 45.18, "ter": 75.73}, 21.25),
    ],
)
def test_reference_outputs(shared, scheme, published, jar):
    found = scores(
        read_lines(shared / f"reference/moses/{scheme}.test.out"),
        read_lines(shared / f"reference/split/test.{scheme}.gz"),
    )
    assert {name: round(found[name], 2) for name in published} == published
    assert found["meteor"] == pytest.approx(jar, abs=0.3)
