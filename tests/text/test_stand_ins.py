import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.text.geez_variants import known_variant
from tirgum.text.stand_ins import stand_ins

KNOWN = set(
    """compete winner gunman color organize safe day three ongoing song writer hope excellent best
    owe defend ants not without happy""".split()
)


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("competed", "compete"),
        ("gunmen", "gunman"),
        ("winners", "winner"),
        ("colours", "color"),
        ("organisation", "organize"),
        ("happily", "happy"),
        ("excellence", "excellent"),
        ("defendants", "defend"),
        ("three-day", "three day"),
        ("on-going", "ongoing"),
        ("half-day", "half day"),
        ("songwriters", "song writer"),
        ("unsafe", "not safe"),
        ("non-competing", "not compete"),
        ("hopeless", "without hope"),
        *((word, word) for word in ["safe", "bestowed", "marathon", "h5n1", "-", "&amp;"]),
    ],
)
def test_known_words_stand_in_for_an_unknown_one(word, expected):
    assert stand_ins(word, KNOWN) == expected.split()


@given(st.text("abdeinorsuy-", min_size=1, max_size=14))
def test_any_word_gets_at_least_one_token(word):
    found = stand_ins(word, KNOWN)
    assert found and all(found)


@pytest.mark.parametrize(
    ("stem", "expected"),
    [
        ("inIjInerI", "inIjinerI"),
        ("qWexaxIr", "qWexaxer"),
        ("qWaxaxir", "qWaxaxir"),
        ("qoxIlawayI", "qoxIlewayI"),
        ("tEkInolojI", "tekInoloji"),
        ("kirosI", "kirosI"),
        ("inIjinerI", "inIjinerI"),
        ("+inIjInerI", "+inIjInerI"),
    ],
)
def test_a_long_geez_stem_is_respelt_as_a_known_one(stem, expected):
    known = {"inIjinerI", "qWexaxer", "qoxIlewayI", "tekInoloji", "kIrosI"}
    assert known_variant(stem, known) == expected
