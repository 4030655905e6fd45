import itertools
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.segment.tags import TAGS, best_tags, to_pieces, to_tags
from tirgum.segment.words import can_cut

ROW = st.tuples(*[st.integers(-9, 9)] * 3)


@pytest.mark.parametrize(
    ("pieces", "tags"),
    [
        (("tImali",), "BIIIIE"),
        (("InIte", "zeyI", "Hatet", "e"), "BIIIEBIIEBIIIEB"),
        (("i", "Ka"), "BBE"),
    ],
)
def test_both_ways(pieces, tags):
    assert to_tags(pieces) == tags
    assert to_pieces("".join(pieces), tags) == pieces


@given(st.text(TAGS, min_size=6, max_size=6))
def test_any_tags_give_pieces_of_the_word(tags):
    pieces = to_pieces("sebere", tags)
    assert "".join(pieces) == "sebere"
    assert all(pieces)


@given(st.sampled_from(["a", "shI", "KWla", "sebI", "ashoWa"]), st.data())
def test_viterbi_agrees_with_trying_every_sequence(word, data):
    scores, transitions = data.draw(st.tuples(st.tuples(*[ROW] * len(word)), st.tuples(*[ROW] * 3)))

    def total(tags):
        path = [TAGS.index(tag) for tag in tags]
        emitted = sum(row[tag] for row, tag in zip(scores, path, strict=True))
        return emitted + sum(transitions[one][two] for one, two in itertools.pairwise(path))

    allowed = [
        tags
        for tags in map("".join, itertools.product(TAGS, repeat=len(word)))
        if re.fullmatch("(B(I*E)?)+", tags)
        and all(can_cut(word, at) for at in range(1, len(word)) if tags[at] == "B")
    ]
    best = best_tags(word, scores, transitions)
    assert best in allowed
    assert total(best) == max(map(total, allowed))
