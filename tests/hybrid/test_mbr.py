from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from tirgum.hybrid import mbr
from tirgum.hybrid.choice import choose
from tirgum.support.arrays import encode
from tirgum.text.verbatim import numbers_and_brackets

WORDS = ["a", "ab", "aba", "bb", "ማይ", "7", "zI* ab", "ab +u", "\x000\x00", "nI* \x001\x00"]
lines = st.lists(st.sampled_from(WORDS), min_size=1, max_size=9).map(" ".join)
weighted_candidates = st.dictionaries(lines, st.integers(1, 9), min_size=1, max_size=6)


def matches(first, second, order):
    one, other = (
        Counter(tuple(text[at : at + order]) for at in range(len(text) - order + 1))
        for text in (first, second)
    )
    return (one & other).total()


@given(weighted_candidates)
def test_gains_are_the_priced_clipped_matches(weights):
    candidates, shares = [text.split() for text in weights], np.array(list(weights.values()), float)
    shares /= shares.sum()
    gain_weights = mbr._gain_weights(
        np.mean([len(word) for candidate in candidates for word in candidate])
    )
    length = shares @ [len(candidate) for candidate in candidates]

    def gain(words):
        letters = "".join(words)
        earned = [
            sum(price * matches(words, other, n) for n, price in enumerate(gain_weights.words, 1))
            + gain_weights.letters * sum(matches(letters, "".join(other), n) for n in range(1, 7))
            for other in candidates
        ]
        costs = gain_weights.word_cost * len(words) + gain_weights.letter_cost * len(letters)
        straying = mbr.STRAY_COST * (len(words) - length) ** 2 / (length + 1)
        return shares @ earned - costs - straying

    words, rows = encode(weights)
    found = mbr.MbrDecoder(words, rows, shares, np.zeros((len(words), 0)))
    assert found.gains == approx(list(map(gain, candidates)))
    improved, improved_gain = found.edit(0, np.zeros(len(words), bool))
    assert improved_gain == approx(gain([words[number] for number in improved]))
    assert improved_gain >= found.gains[0]


def test_the_likeliest_parts_of_several_drafts_are_joined():
    right = ["Iti", "neguse", "nabI", "keteme", "mIsI", "serawitu", "meXe"]
    weights = {" ".join([*right[:at], "gEga", *right[at + 1 :]]): 1 for at in (0, 2, 4, 6)}
    assert choose(weights, 1, None)[0][0].split() == right
    assert choose(weights, 1, None)[1][0] in weights


def test_drafts_that_cut_a_word_differently_agree_on_it():
    weights = {"mayI xeba": 3, "mayI setey +e": 2, "mayI seteye": 2}
    assert choose(weights, 1, None)[0][0] == "mayI setey +e"


@given(weighted_candidates, st.integers(1, 4))
def test_every_choice_holds_the_numbers_and_copies_of_the_first_draft(weights, nbest):
    def held(text):
        return sorted(token for token in text.split() if any(map(str.isdigit, token)))

    chosen = choose(weights, nbest, numbers_and_brackets)
    assert chosen and all(held(text) == held(next(iter(weights))) for text, _ in chosen)
    gains = [gain for _, gain in chosen]
    assert gains == sorted(gains, reverse=True)
