from hypothesis import given
from hypothesis import strategies as st

from tirgum.hybrid.chunks import chunks, units
from tirgum.hybrid.settings import MAX_SOURCE

runs = st.tuples(st.sampled_from("ab.,;()"), st.sampled_from([1, 2, 30, 120]))


@given(st.lists(runs, max_size=8), st.sampled_from([(), (".", "(", ")")]))
def test_chunks_are_short_and_lose_nothing(runs, walls):
    tokens = [token for token, times in runs for _ in range(times)]
    cut = [chunk.split() for chunk in chunks(" ".join(tokens), walls)]
    assert sum(cut, []) == tokens
    assert all(0 < len(chunk) <= MAX_SOURCE for chunk in cut)
    assert not any(token in walls for chunk in cut for token in chunk[:-1])


def test_a_bracket_stands_alone_and_a_full_stop_ends_its_sentence():
    assert chunks("a ( b ) c . d", {"(", ")", "."}) == ["a", "(", "b", ")", "c .", "d"]


def test_a_long_line_is_cut_at_its_strongest_pause():
    first, second = "a " * 50 + ".", "b " * 30 + ", " + "c " * 40 + "."
    assert chunks(f"{first} {second}", ()) == [first, second]


def test_unknown_neighbours_are_one_unit_unless_a_pause_parts_them():
    found = units("x y a a z , w % ?", {"a"})
    assert found == [["x", "y"], ["a"], ["a"], ["z"], [","], ["w", "%"], ["?"]]
