import itertools
import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tirgum.segment.tags import TAG_SCHEMES, best_tags, to_pieces, to_tags
from tirgum.segment.words import can_cut

TABLE_2 = [("tImali",), ("InIte", "zeyI", "Hatet", "e")]
WELL_FORMED = {
    "BIE": "(B(I*E)?)+",
    "BIES": "(BI*E|S)+",
    "BIO": "(BI*)+|O+",
    "BIOES": "(BI*E|S)+|O+",
}


# The paper misprints the end of `Hatet+e` in every row but the last.
@pytest.mark.parametrize(
    ("scheme", "row"),
    [
        ("BIE", "BIIIIE BIIIEBIIEBIIIEB"),
        ("BIES", "BIIIIE BIIIEBIIEBIIIES"),
        ("BIO", "OOOOOO BIIIIBIIIBIIIIB"),
        ("BIOES", "OOOOOO BIIIEBIIEBIIIES"),
    ],
)
def test_the_papers_table_2_both_ways(scheme, row):
    for pieces, tags in zip(TABLE_2, row.split(), strict=True):
        assert to_tags(pieces, scheme) == tags
        assert to_pieces("".join(pieces), tags) == pieces


@given(st.lists(st.text("ab", min_size=1), min_size=1), st.sampled_from(TAG_SCHEMES))
def test_tags_keep_every_cut(pieces, scheme):
    tags = to_tags(pieces, scheme)
    assert re.fullmatch(WELL_FORMED[scheme], tags)
    assert to_pieces("".join(pieces), tags) == tuple(pieces)


@given(st.text("BIOES", min_size=6, max_size=6))
def test_any_tags_give_pieces_of_the_word(tags):
    pieces = to_pieces("sebere", tags)
    assert "".join(pieces) == "sebere"
    assert all(pieces)


@given(
    st.sampled_from([["a"], ["shI", "aba"], ["KWla", "sebI"], ["ashoW", "selam"]]),
    st.sampled_from(TAG_SCHEMES),
    st.data(),
)
def test_viterbi_agrees_with_trying_every_sequence(words, scheme, data):
    length, numbers = len(words[0]), st.integers(-9, 9)
    scores = data.draw(arrays(float, (len(words), length, len(scheme)), elements=numbers))
    transitions = data.draw(arrays(float, (len(scheme),) * 2, elements=numbers))

    def total(rows, tags):
        path = [scheme.index(tag) for tag in tags]
        return rows[np.arange(length), path].sum() + transitions[path[:-1], path[1:]].sum()

    found = best_tags(words, scores, transitions, scheme, can_cut)
    for word, rows, best in zip(words, scores, found, strict=True):
        allowed = [
            tags
            for tags in map("".join, itertools.product(scheme, repeat=length))
            if re.fullmatch(WELL_FORMED[scheme], tags)
            and all(can_cut(word, at) for at in range(1, length) if tags[at] in "BS")
        ]
        assert best in allowed
        assert total(rows, best) == max(total(rows, tags) for tags in allowed)
