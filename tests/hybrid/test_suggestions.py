import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.hybrid import features
from tirgum.hybrid.corpus import Aligned, _projected, in_words, remember
from tirgum.hybrid.pieces import END, START, Pieces
from tirgum.hybrid.suggestions.memory import MemorySuggester
from tirgum.hybrid.suggestions.suggester import SUGGESTED, SUGGESTERS, translations_in
from tirgum.smt.align.bitext import Bitext, format_links, parse_links
from tirgum.support.arrays import encode

SOURCES = ["she drank milk", "he drank water", "he drank milk", "for salt"]
TARGETS = ["xeba setey +etI", "mayI setey +e", "xeba setey +e", "nI* CewI"]
LINKS = ["0-2 1-1 2-0"] * 3 + ["0-0 1-1"]
ALIGNED = Aligned(Bitext(encode(SOURCES), encode(TARGETS)), parse_links(LINKS))


@pytest.fixture(scope="module")
def pieces():
    return Pieces.learn(TARGETS * 5)


def spans_of(suggested, pieces):
    """The weight of each token that was suggested for each span."""
    found = {}
    for piece, start, end, weight in suggested[suggested["piece"] > END].tolist():
        key = pieces.decode([piece]), start, end
        found[key] = found.get(key, 0) + weight
    return found


@given(st.lists(st.text("xebaስy+*<>0", min_size=1, max_size=6), max_size=6))
def test_pieces_spell_any_tokens_of_known_letters(tokens):
    pieces = Pieces.learn(["xeba ስy +* <0>"])
    assert pieces.decode(pieces.encode(tokens).items) == " ".join(tokens)


def test_a_word_takes_the_links_of_all_its_morphemes():
    words = encode(map(in_words, TARGETS))
    assert format_links(_projected(ALIGNED, words)) == ["0-1 1-1 2-0"] * 3 + ["0-0 1-0"]


def test_the_memory_trusts_what_renders_a_word_of_the_new_sentence(pieces):
    memory = MemorySuggester(remember(ALIGNED, pieces))
    similar, nothing, empty = memory.suggest(["and she drank water", "goats", ""])
    assert sorted(map(pieces.decode, translations_in(similar))) == sorted(TARGETS[:3])
    found = spans_of(similar, pieces)
    assert min(found["mayI", 3, 4], found["+etI", 1, 2]) > found["xeba", 0, 0]
    assert len(nothing) == len(empty) == 0


rows = st.lists(st.integers(3, 6), max_size=8)


@given(
    st.lists(st.lists(rows, min_size=1, max_size=3), min_size=SUGGESTERS, max_size=SUGGESTERS), rows
)
def test_features_count_what_follows_each_context_in_learning_and_in_writing(suggested, written):
    whole = [[[START, *row, END] for row in own] for own in suggested]
    arrays = [
        np.array([(p, 0, 1, 0.5 * (p != START)) for row in own for p in row], SUGGESTED)
        for own in whole
    ]
    advice, prefix = features.index_suggestions(arrays, 8, 2), [START, *written]
    followed, stepped = (
        features.blank_features((n,), *advice.links.shape) for n in (len(prefix), 1)
    )
    features.follow(advice, np.array(prefix), followed)
    for length in range(1, len(prefix) + 1):
        features.advance_each(advice, np.array([prefix[:length]]), stepped)
        for all_steps, one_step in zip(followed, stepped, strict=True):
            assert np.array_equal(all_steps[length - 1], one_step[0])

    def count(own, gram):
        return sum(row[at : at + len(gram)] == gram for row in own for at in range(len(row))) / 2

    for piece, row in zip(advice.candidates, stepped.candidates[0], strict=True):
        expected = [
            [max(count(own, [piece]) - prefix.count(piece), 0)]
            + [count(own, [*prefix[-n:], piece]) * (n <= len(prefix)) for n in features.CONTEXTS]
            for own in whole
        ]
        levels = row[features.BY_SUGGESTER :].reshape(SUGGESTERS, -1)
        assert np.allclose(levels, np.log1p(50 * np.array(expected)) / 3, atol=1e-5)
