import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.text.language import TIGRINYA
from tirgum.text.name_speller import Names, sound_alike
from tirgum.text.names import romanise, spell_name
from tirgum.text.transliterate import LETTERS, to_latin

BIBLICAL = {"joab": "ዮኣብ", "joash": "ዮኣስ", "jonah": "ዮናስ", "joram": "ዮራም", "jotham": "ዮታም"}
LEARNT = Names({name: to_latin(spelling) for name, spelling in BIBLICAL.items()})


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
    for spelling in (spell_name(name), spell_name(name, LEARNT.spell)):
        assert spelling and set(spelling) <= set(LETTERS)


def test_a_corpus_teaches_its_own_names_and_its_way_with_new_ones():
    assert (spell_name("Jonah"), spell_name("Jonah", LEARNT.spell)) == ("ጆና", "ዮናስ")
    assert (spell_name("Jobab"), spell_name("Jobab", LEARNT.spell)) == ("ጆባብ", "ዮባብ")
    assert spell_name("Canada", LEARNT.spell) == "ካናዳ"


@pytest.mark.parametrize(
    ("word", "translations", "spelling"),
    [
        ("peter", {"ንፒተር": 3, "በለ": 5}, "ፒተር"),
        ("nairobi", {"ኬንያ": 1}, ""),
        ("nairobi", {"ናይሮቢ": 1, "ኬንያ": 99}, ""),
        ("water", {}, ""),
    ],
)
def test_a_spelling_is_a_usual_translation_that_sounds_alike(word, translations, spelling):
    weights = {to_latin(one): weight for one, weight in translations.items()}
    assert sound_alike(word, weights, TIGRINYA.conventions.clitics) == to_latin(spelling)


@pytest.mark.parametrize(
    ("name", "spelling"),
    [("ኦባማ", "Obama"), ("ኣበበ", "Abebe"), ("ካናዳ", "Kanada"), ("ቤት-ኤል 2", "Bet-El 2")],
)
def test_geez_names_come_out_in_latin_letters(name, spelling):
    assert romanise(name) == spelling


@given(st.text(sorted(LETTERS), min_size=1, max_size=8))
def test_any_geez_word_becomes_latin_letters_alone(word):
    assert re.fullmatch("[A-Z][a-z]*", romanise(word))
