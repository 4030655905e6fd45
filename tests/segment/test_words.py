import pytest

from tirgum.segment.words import can_cut, is_word


@pytest.mark.parametrize("token", ["sebere", "KWla", "shIOu", "bEtI-ElI", "abI'zi", "kWa" * 200])
def test_words(token):
    assert is_word(token)


@pytest.mark.parametrize(
    "token", ["", ".", "&amp;", "{COVID}", "bI{UN}", "2020", "3yI", "sebr", "kWa" * 200 + "k"]
)
def test_other_tokens(token):
    assert not is_word(token)


@pytest.mark.parametrize(
    ("word", "cuts"),
    [("shIOu", [2, 3, 4]), ("KWla", [2, 3]), ("bE-ElI", [1, 4, 5]), ("mI'zi", [1, 2, 4])],
)
def test_cuts(word, cuts):
    assert [at for at in range(len(word) + 1) if can_cut(word, at)] == cuts
