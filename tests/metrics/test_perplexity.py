import pytest

from tirgum.errors import TirgumError
from tirgum.metrics.perplexity import Event, LanguageModel, join_events, summarise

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


@pytest.fixture
def model(tmp_path):
    (tmp_path / "ሰ lm.arpa").write_text(ARPA, encoding="utf-8")
    return LanguageModel(tmp_path / "ሰ lm.arpa")


def test_tokens_count_the_end_of_each_line_and_perplexity_counts_oovs(model):
    events = model.events("zI* seber +e") + model.events("")
    assert events == [(-0.5, False), (-2, False), (-3, True), (-1, False), (-1.5, False)]
    expected = {"lm_tokens": 5, "oov": 1, "oov_percent": 20, "perplexity": 10 ** (8 / 5)}
    assert summarise(events) == pytest.approx(expected)
    assert "order:2" in model.signature


def test_a_word_is_unknown_if_any_piece_is(model):
    words = join_events(model.events("zI* seber +e seber"), [3, 1, 1])
    assert words == [Event(-5.5, True), Event(-2, False), Event(-1, False)]


def test_a_damaged_model_is_refused_by_name(tmp_path):
    (tmp_path / "cut.arpa").write_text(ARPA[:50], encoding="utf-8")
    with pytest.raises(TirgumError, match=r"cut\.arpa: not a language model"):
        LanguageModel(tmp_path / "cut.arpa")
