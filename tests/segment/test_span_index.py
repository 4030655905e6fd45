import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.segment.features import attributes, feature_spans
from tirgum.segment.span_index import SpanIndex

SPANS = feature_spans(2)
LETTERS = "abም𝔞"


def texts_under_spans(word):
    return [[each.partition("=")[2] for each in row] for row in attributes(word, SPANS)]


@given(
    st.lists(st.text(LETTERS, min_size=1, max_size=6), max_size=5),
    st.lists(st.text(LETTERS, min_size=3, max_size=3), min_size=1, max_size=3),
)
def test_it_finds_what_a_dictionary_finds(known, words):
    rows = [row for word in known for row in texts_under_spans(word)]
    texts = [sorted({row[span] for row in rows}) for span in range(len(SPANS))]
    index = SpanIndex(SPANS, texts)
    features = [(span, text) for span, each in enumerate(texts) for text in each]
    feature_at = dict(zip(index.known_rows.tolist(), features, strict=True))
    for word, found in zip(words, index.rows(words).T.tolist(), strict=True):
        assert [list(map(feature_at.get, row)) for row in found] == [
            [feature if feature in features else None for feature in enumerate(row)]
            for row in texts_under_spans(word)
        ]


@pytest.mark.parametrize(("span", "texts"), [((0, 1), ["a", "abc"]), ((1, 0), [])])
def test_texts_must_fit_their_span(span, texts):
    with pytest.raises(ValueError, match="not as long as its span"):
        SpanIndex([span], [texts])
