"""Tigrinya inflection for the bundled sample. It works in Latin, where affixes join as strings."""

import re
from typing import NamedTuple

from sample_lexicon import Verb

from tirgum.text.transliterate import to_geez, to_latin


class Person(NamedTuple):
    english: str
    english_possessive: str
    pronoun: str
    copula: str
    perfect: str  # endings and prefixes, in Latin
    gerund: str
    imperfect_prefix: str
    imperfect_ending: str
    possessive: str


HE = Person("he", "his", "ንሱ", "እዩ", "e", "u", "yI", "I", "u")
SHE = Person("she", "her", "ንሳ", "እያ", "etI", "a", "tI", "I", "a")
THEY_M = Person("they", "their", "ንሳቶም", "እዮም", "u", "omI", "yI", "u", "omI")
THEY_F = Person("they", "their", "ንሳተን", "እየን", "a", "enI", "yI", "a", "enI")
PERSONS = [
    HE,
    Person("I", "my", "ኣነ", "እየ", "Iku", "e", "I", "I", "eyI"),
    THEY_M,
    SHE,
    Person("we", "our", "ንሕና", "ኢና", "Ina", "Ina", "nI", "I", "Ina"),
    Person("you", "your", "ንስኻ", "ኢኻ", "Ika", "Ika", "tI", "I", "Ika"),
    Person("you", "your", "ንስኻትኩም", "ኢኹም", "IkumI", "IkumI", "tI", "u", "IkumI"),
    THEY_F,
]

ARTICLES = {HE: "እቲ", SHE: "እታ", THEY_M: "እቶም", THEY_F: "እተን"}
_OBJECT_ENDINGS = {HE: "o", SHE: "a", THEY_M: "omI", THEY_F: "enI"}


def _after_vowel(text: str) -> str:
    """k and q soften after a vowel."""
    return text[0].upper() + text[1:] if text[0] in "kq" else text


def _with_object(verb: str, subject: Person, target: Person | None) -> str:
    """A definite object is marked on the verb as well."""
    if target is None:
        return verb
    ending = _OBJECT_ENDINGS[target]
    if verb.endswith(("u", "kumI")):
        return f"{verb[:-1]}Iw{ending}"
    if verb.endswith("a"):
        return verb + ("" if subject == THEY_F else "y") + ending
    return verb[:-1] + ending


def perfect(verb: Verb, subject: Person, target: Person | None, negative: bool) -> str:
    form = _with_object(to_latin(verb.perfect)[:-1] + subject.perfect, subject, target)
    return to_geez(f"ayI{form}nI" if negative else form)


def gerund(verb: Verb, subject: Person) -> str:
    """The past of everyday speech: ሰቢሩ beside the perfect ሰበረ."""
    return to_geez(re.sub("e(.)e$", r"i\1", to_latin(verb.perfect)) + subject.gerund)


def relative(verb: Verb, subject: Person) -> str:
    return to_geez("zI" + _after_vowel(to_latin(verb.perfect)[:-1]) + subject.perfect)


def imperfect(
    verb: Verb, subject: Person, target: Person | None, tense: str, negative: bool
) -> str:
    stem = to_latin(verb.imperfect)[2:-1]
    form = _with_object(stem + subject.imperfect_ending, subject, target)
    # After another prefix, the prefixes of "he", "they" and "I" are not written.
    inner = "" if subject.imperfect_prefix in ("yI", "I") else subject.imperfect_prefix
    if tense == "future":
        if negative:
            return f"{to_geez(f'ayIkI{inner}{form}nI')} {subject.copula}"
        return f"{to_geez(f'kI{inner}{form}')} {subject.copula}"
    return to_geez(f"ayI{inner}{form}nI" if negative else subject.imperfect_prefix + form)


def possessed(noun: str, owner: Person) -> str:
    latin, ending = to_latin(noun), owner.possessive
    if latin.endswith(("I", "i")):
        return to_geez(latin[:-1] + ending)
    if ending.startswith(("I", "ey")):
        ending = _after_vowel(ending[1:])
    return to_geez(latin + ending)
