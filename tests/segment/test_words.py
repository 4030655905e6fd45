import pytest

from tirgum.segment.words import AS_WRITTEN, can_cut, is_word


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


@pytest.mark.parametrize(
    ("word", "cuts"),
    [
        ("ዝሰበረ", [1, 2, 3]),
        ("wash", [1, 2, 3]),
        ("ng'a-ko", [1, 2, 6]),
        ("e\u0301te", [2, 3]),
        ("लड़कों", [1, 3]),
        ("नमस्ते", [1, 2]),
    ],
)
def test_words_as_written_keep_their_signs(word, cuts):
    assert AS_WRITTEN.is_word(word)
    assert [at for at in range(len(word) + 1) if AS_WRITTEN.can_cut(word, at)] == cuts


@pytest.mark.parametrize("token", ["", "።", "&amp;", "2020", "B52", "a-", "'", "\u0301a", "ዓ.ም"])
def test_other_tokens_as_written(token):
    assert not AS_WRITTEN.is_word(token)
