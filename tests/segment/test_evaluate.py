import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import precision_recall_fscore_support

from tirgum.segment.evaluate import boundary_scores, tag_confusions, tag_scores, word_counts
from tirgum.segment.marks import Analysis, parse_marked
from tirgum.segment.tags import TAG_SCHEMES, to_pieces, to_tags

ANALYSES = st.text("BI", min_size=6, max_size=6).map(lambda t: Analysis(to_pieces("sebere", t), 0))


def test_boundary_scores():
    pairs = [
        ("zI* sebere", "zI* seber +e"),
        ("bI* rIhanI", "bIrIhanI"),
        ("i* Ka", "i +Ka"),
        ("mayI", "mayI"),
        ("nIsu", "nIs +u"),
    ]
    counts = [word_counts(*map(parse_marked, pair)) for pair in pairs]
    assert boundary_scores(counts) == pytest.approx((200 / 3, 50, 400 / 7, 40))


def test_no_words_score_nothing():
    assert boundary_scores([]) == tag_scores(tag_confusions([])) == (0, 0, 0, 0)


@given(st.lists(st.tuples(ANALYSES, ANALYSES), min_size=1), st.sampled_from(TAG_SCHEMES))
def test_tag_scores_are_scikit_learns_weighted_means(pairs, scheme):
    guessed, true = (
        [tag for one in side for tag in to_tags(one.pieces, scheme)]
        for side in zip(*pairs, strict=True)
    )
    theirs = precision_recall_fscore_support(true, guessed, average="weighted", zero_division=0)
    ours = tag_scores(tag_confusions(pairs, scheme))
    assert ours[:3] == pytest.approx([100 * share for share in theirs[:3]])
