from hypothesis import given
from hypothesis import strategies as st

from tirgum.recipes.best.settings import MAX_SOURCE
from tirgum.recipes.best.stretches import stretches, units

runs = st.tuples(st.sampled_from("ab.,;()"), st.sampled_from([1, 2, 30, 120]))


@given(st.lists(runs, max_size=8), st.sampled_from([(), (".", "(", ")")]))
def test_stretches_are_short_and_lose_nothing(runs, walls):
    tokens = [token for token, times in runs for _ in range(times)]
    cut = [stretch.split() for stretch in stretches(" ".join(tokens), walls)]
    assert sum(cut, []) == tokens
    assert all(0 < len(stretch) <= MAX_SOURCE for stretch in cut)
    assert not any(token in walls for stretch in cut for token in stretch[:-1])


def test_a_bracket_stands_alone_and_a_full_stop_ends_its_sentence():
    assert stretches("a ( b ) c . d", {"(", ")", "."}) == ["a", "(", "b", ")", "c .", "d"]


def test_a_long_line_is_cut_at_its_strongest_pause():
    first, second = "a " * 50 + ".", "b " * 30 + ", " + "c " * 40 + "."
    assert stretches(f"{first} {second}", ()) == [first, second]


def test_unknown_neighbours_are_one_unit_unless_a_pause_parts_them():
    found = units("x y a a z , w % ?", {"a"})
    assert found == [["x", "y"], ["a"], ["a"], ["z"], [","], ["w", "%"], ["?"]]
