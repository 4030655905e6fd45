from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from tirgum.recipes.best import consensus
from tirgum.recipes.best.choice import choose
from tirgum.smt.arrays import encode
from tirgum.text.verbatim import numbers_and_brackets

WORDS = ["a", "ab", "aba", "bb", "ማይ", "7", "zI* ab", "ab +u", "\x000\x00", "nI* \x001\x00"]
lines = st.lists(st.sampled_from(WORDS), min_size=1, max_size=9).map(" ".join)
ballots = st.dictionaries(lines, st.integers(1, 9), min_size=1, max_size=6)


def matches(first, second, order):
    one, other = (
        Counter(tuple(text[at : at + order]) for at in range(len(text) - order + 1))
        for text in (first, second)
    )
    return (one & other).total()


@given(ballots)
def test_gains_are_the_priced_clipped_matches(votes):
    drafts, shares = [text.split() for text in votes], np.array(list(votes.values()), float)
    shares /= shares.sum()
    prices = consensus._prices(np.mean([len(word) for draft in drafts for word in draft]))
    length = shares @ [len(draft) for draft in drafts]

    def gain(words):
        letters = "".join(words)
        earned = [
            sum(price * matches(words, other, n) for n, price in enumerate(prices.words, 1))
            + prices.letters * sum(matches(letters, "".join(other), n) for n in range(1, 7))
            for other in drafts
        ]
        costs = prices.word_cost * len(words) + prices.letter_cost * len(letters)
        straying = consensus.STRAY_COST * (len(words) - length) ** 2 / (length + 1)
        return shares @ earned - costs - straying

    words, rows = encode(votes)
    found = consensus.Consensus(words, rows, shares)
    assert found.gains == approx(list(map(gain, drafts)))
    improved, improved_gain = found.improve(0, np.zeros(len(words), bool))
    assert improved_gain == approx(gain([words[number] for number in improved]))
    assert improved_gain >= found.gains[0]


def test_the_likeliest_parts_of_several_drafts_are_joined():
    right = ["Iti", "neguse", "nabI", "keteme", "mIsI", "serawitu", "meXe"]
    votes = {" ".join([*right[:at], "gEga", *right[at + 1 :]]): 1 for at in (0, 2, 4, 6)}
    assert choose(votes, 1, None)[0][0].split() == right
    assert choose(votes, 1, None)[1][0] in votes


def test_drafts_that_cut_a_word_differently_agree_on_it():
    votes = {"mayI xeba": 3, "mayI setey +e": 2, "mayI seteye": 2}
    assert choose(votes, 1, None)[0][0] == "mayI setey +e"


@given(ballots, st.integers(1, 4))
def test_every_choice_holds_the_numbers_and_copies_of_the_first_draft(votes, nbest):
    def held(text):
        return sorted(token for token in text.split() if any(map(str.isdigit, token)))

    chosen = choose(votes, nbest, numbers_and_brackets)
    assert chosen and all(held(text) == held(next(iter(votes))) for text, _ in chosen)
    gains = [gain for _, gain in chosen]
    assert gains == sorted(gains, reverse=True)
