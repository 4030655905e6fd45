import logging
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tirgum.errors import TirgumError
from tirgum.smt import trie
from tirgum.smt.lm.arpa import read_arpa, write_arpa
from tirgum.smt.lm.estimate import estimate
from tirgum.smt.lm.model import BEGIN, END
from tirgum.smt.lm.query import advance, compile_automaton, start_state

LINE = st.lists(st.sampled_from("abcde"), max_size=8).map(" ".join)


def log10_score(model, line):
    lm = compile_automaton(model)
    total, state = 0, start_state(lm)
    for word in [*model.numbers_of(line.split()), END]:
        score, state = advance(lm, state, int(word))
        total += score
    return total / math.log(10)


@given(st.lists(LINE, min_size=1, max_size=30), st.integers(2, 5), LINE)
@settings(max_examples=50)
def test_probabilities_sum_to_one_in_any_context(lines, order, context):
    model = estimate(lines, order)
    lm = compile_automaton(model)
    state = start_state(lm)
    for word in model.numbers_of(context.split()):
        state = advance(lm, state, int(word))[1]
    words = set(range(len(model.words))) - {BEGIN}
    assert sum(math.exp(advance(lm, state, w)[0]) for w in words) == pytest.approx(1, abs=1e-4)


def test_three_lines_fall_back_and_say_so(kenlm, tmp_path, caplog):
    with caplog.at_level(logging.INFO):
        model = estimate(["a b", "a c", "b"], 5)
    assert "fallback discounts" in caplog.text
    write_arpa(model, tmp_path / "lm.arpa")
    oracle = kenlm.Model(str(tmp_path / "lm.arpa"))
    assert log10_score(model, "a b z") == pytest.approx(oracle.score("a b z"), abs=1e-4)


def test_text_may_hold_the_special_words(tmp_path):
    model = estimate(["a <s> b </s> <unk>"], 3)
    assert min(model.numbers_of(["<s>", "</s>", "<unk>"])) > END
    write_arpa(model, tmp_path / "lm.arpa")
    assert len(read_arpa(tmp_path / "lm.arpa").words) == len(model.words)


def test_arpa_comes_back(tmp_path, toy_model):
    write_arpa(toy_model.lm, tmp_path / "lm.arpa")
    words, keys, *scores = read_arpa(tmp_path / "lm.arpa")
    assert (words, keys.tolist()) == (toy_model.lm.words, toy_model.lm.keys.tolist())
    np.testing.assert_allclose(scores, toy_model.lm[2:], atol=1e-5)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("\\end\\", "", "does not run from"),
        ("ngram 1=5", "ngram 1=6", "counts do not match"),
        ("\ta b", "\ta z", "'z' has no unigram"),
        ("-99", "nan", "not a number"),
    ],
)
def test_a_damaged_arpa_is_refused(tmp_path, old, new, cause):
    path = tmp_path / "lm.arpa"
    write_arpa(estimate(["a b"], 2), path)
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(TirgumError, match=f"lm.arpa: .*{cause}"):
        read_arpa(path)


def test_counts_and_perplexity_are_those_of_lmplz(kenlm, reference_split, tmp_path):
    model = estimate(reference_split("train")[1], 5)
    assert trie.level_sizes(model.keys) == [65_104, 267_013, 426_630, 480_787, 479_462]
    write_arpa(model, tmp_path / "lm.arpa")
    total = sum(map(kenlm.Model(str(tmp_path / "lm.arpa")).score, reference_split("test")[1]))
    assert 10 ** (-total / 20_835) == pytest.approx(375.68, rel=1e-4)
