import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.corpus.datasets.sent import single_sentences
from tirgum.corpus.datasets.split import draw_splits
from tirgum.corpus.pairs import Pair
from tirgum.errors import TirgumError
from tirgum.text.language import ENGLISH, TIGRINYA


def corpus(size, repeats=()):
    texts = [*((f"e{n}", f"t{n}") for n in range(size)), *repeats]
    return [Pair(f"GEN 1:{n}", *text) for n, text in enumerate(texts, 1)]


def draw(pairs, test, tune, seed, *more):
    return draw_splits(pairs, {"test": test, "tune": tune}, seed, (ENGLISH, TIGRINYA), *more)


def homes(splits):
    return {pair.id: name for name, pairs in splits.items() for pair in pairs}


REPEATS = st.tuples(st.integers(0, 15).map("e{}".format), st.integers(0, 15).map("t{}".format))


@given(st.lists(REPEATS, max_size=20), st.integers(0, 99))
def test_sizes_are_exact_and_shared_text_stays_in_one_split(repeats, seed):
    pairs = corpus(120, repeats)
    splits = draw(pairs, 40, 15, seed, ["GEN 1:3"])
    assert (len(splits["test"]), len(splits["tune"])) == (40, 15)
    assert sorted(pair for split in splits.values() for pair in split) == sorted(pairs)
    home = homes(splits)
    assert home["GEN 1:3"] == "test"
    for side in (1, 2):
        assert len({(pair[side], home[pair.id]) for pair in pairs}) == len({p[side] for p in pairs})


def test_the_seed_decides_the_draw():
    first, again, other = (draw(corpus(200), 20, 20, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_changed_pair_moves_at_most_two_others():
    pairs = corpus(200)
    before = homes(draw(pairs, 20, 20, 1))
    for gone in pairs[::5]:
        after = homes(draw([pair for pair in pairs if pair != gone], 20, 20, 1))
        assert sum(before[name] != home for name, home in after.items()) <= 2


def test_a_line_put_into_a_file_moves_at_most_two_others():
    def test_set(texts):
        pairs = [Pair(f"my-text:{n}", text, text) for n, text in enumerate(texts, 1)]
        return {pair.left for pair in draw(pairs, 20, 20, 1)["test"]}

    texts = [f"line {n}" for n in range(200)]
    assert len(test_set(texts) ^ test_set(["new", *texts])) <= 2


def test_always_test_finds_a_verse_inside_a_range():
    pairs = [*corpus(50), Pair("GEN 2:16-18", "rain", "zInabI")]
    assert draw(pairs, 1, 1, 1, ["GEN 2:17"])["test"] == pairs[-1:]


@pytest.mark.parametrize(
    ("test", "tune", "always_test", "cause"),
    [
        (5, 6, [], "10 pairs are too few for 5 test pairs and 6 tune pairs"),
        (2, 2, ["EXO 1:1"], "always_test names EXO 1:1, which no pair"),
        (2, 2, ["GEN 1:1-3"], "more than test: 2"),
    ],
)
def test_an_impossible_draw_is_refused(test, tune, always_test, cause):
    with pytest.raises(TirgumError, match=cause):
        draw(corpus(10), test, tune, 1, always_test)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ማይ ሰተየ።", True),
        ("ማይ ሰተየ፡፡", True),
        ("ማይ ሰተየ::", True),
        ("ዓ.ም. ማይ 3.5 ሰተየ።", True),
        ("ማይ ሰተየ። ከደ፡", True),
        ("ማይ ሰተየ፡", False),
        ("ማይ ሰተየ። ከደ።", False),
    ],
)
def test_a_sentence_has_exactly_one_full_stop(text, expected):
    pair, notes = Pair("GEN 1:1", "", TIGRINYA.prepare(text)), []
    assert single_sentences([pair], [], (ENGLISH, TIGRINYA), notes) == [pair] * expected
    assert len(notes) == (not expected)
