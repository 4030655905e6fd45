import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.text.names import romanise, spell_name
from tirgum.text.transliterate import LETTERS


@pytest.mark.parametrize(
    ("name", "spelling"),
    [
        ("Canada", "ካናዳ"),
        ("Washington", "ዋሺንግተን"),
        ("Christopher", "ክሪስቶፈር"),
        ("McDonald", "ማክዶናልድ"),
        ("Mike", "ማይክ"),
        ("Abebe", "ኣበበ"),
        ("Zimbabwe", "ዚምባብዌ"),
        ("Tunisia", "ቱኒዝያ"),
        ("Müller", "ሙለር"),
        ("al-Shabaab", "ኣል-ሻባብ"),
        ("Москва", None),
        ("R2d", None),
    ],
)
def test_names_are_spelt_by_sound(name, spelling):
    assert spell_name(name) == spelling


@given(st.from_regex("[A-Z][a-zé]{1,12}", fullmatch=True))
def test_any_name_becomes_geez_letters_alone(name):
    spelling = spell_name(name)
    assert spelling and set(spelling) <= set(LETTERS)


@pytest.mark.parametrize(
    ("name", "spelling"),
    [("ኦባማ", "Obama"), ("ኣበበ", "Abebe"), ("ካናዳ", "Kanada"), ("ቤት-ኤል 2", "Bet-El 2")],
)
def test_geez_names_come_out_in_latin_letters(name, spelling):
    assert romanise(name) == spelling


@given(st.text(sorted(LETTERS), min_size=1, max_size=8))
def test_any_geez_word_becomes_latin_letters_alone(word):
    assert re.fullmatch("[A-Z][a-z]*", romanise(word))
