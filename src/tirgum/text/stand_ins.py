"""Known English words that can stand in for an unknown one: its other forms, or its parts."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache

# Each ending, with those of the words that it may be made from.
_ENDINGS = {
    ending: bases.replace("-", "").split(",")
    for ending, bases in (
        entry.split(":")
        for entry in """s:- ily:y ally:-,al ly:-,le iness:y ness:- ization:ize,- ation:ate,e,-
        ion:-,e ment:- ity:-,e ility:le ance:-,e,ant ence:-,ent er:-,e or:-,e ist:-,y,ism
        ism:-,ist able:-,e ical:y,ic,ics ial:-,y,e al:-,e ic:-,y,e ive:-,e,ion ous:-,y ful:-
        ize:-,y ian:ia,y,- ship:- ing:-,e ed:-,e y:-,e ant:-,ate""".split()
    )
}
_OTHER_SPELLINGS = [
    (r"is(?=e|ing|ation)", "iz"),
    (r"iz(?=e|ing|ation)", "is"),
    (r"(?<=\w{2})our", "or"),
    (r"(?<=\w{2})or(?=s?$|ed|ing|ite|ful)", "our"),
    (r"(?<=[bt])re(?=s?$)", "er"),
    (r"(?<=\w{3})ll(?=ed|ing|er)", "l"),
]
_PREFIXES = {"un": "not", "non": "not", "re": "again", "anti": "against", "multi": "many"}
_LEAST_LETTERS = 4  # of a part; shorter ones are found in any word by chance


@lru_cache(1 << 16)
def _lemmas(word: str) -> list[str]:
    from lemminflect import getAllLemmas

    return sorted({lemma for own in getAllLemmas(word).values() for lemma in own})


def _forms(word: str) -> Iterator[str]:
    """Itself and its other inflections and spellings, the nearest first."""
    from lemminflect import getAllInflections

    for spelt in [word, *(re.sub(old, new, word) for old, new in _OTHER_SPELLINGS)]:
        yield spelt
        yield from _lemmas(spelt)
        for lemma in _lemmas(spelt):
            yield from (form for own in getAllInflections(lemma).values() for form in own)


def _bases(word: str) -> list[str]:
    return [
        base
        for ending, endings in _ENDINGS.items()
        if word.endswith(ending)
        for other in endings
        if len(base := word.removesuffix(ending) + other) >= _LEAST_LETTERS
    ]


def _relative(word: str, known: Container[str], steps: int = 2) -> str:
    """A known word of the same family, at most `steps` endings away; or empty."""
    family = [word]
    for _ in range(steps + 1):
        for form in (form for one in family for form in _forms(one) if form in known):
            return form
        family = [base for one in family for base in _bases(one) if _lemmas(base) or base in known]
    return ""


def stand_ins(word: str, known: Container[str]) -> list[str]:
    """The word itself, if nothing can stand in for it."""
    if len(parts := word.split("-")) > 1 and all(parts):
        if joined := _relative("".join(parts), known, 0):
            return [joined]
        return [one for part in parts for one in stand_ins(_PREFIXES.get(part, part), known)]
    if word in known or not (word.isalpha() and word.islower()):
        return [word]
    if relative := _relative(word, known):
        return [relative]
    for prefix, meaning in _PREFIXES.items():
        rest = word.removeprefix(prefix)
        if len(rest) >= _LEAST_LETTERS and _lemmas(rest) and (base := _relative(rest, known)):
            return [meaning, base]
    if word.endswith("less") and (base := _relative(word.removesuffix("less"), known, 0)):
        return ["without", base]
    for cut in range(len(word) - _LEAST_LETTERS, _LEAST_LETTERS - 1, -1):
        first, second = word[:cut], word[cut:]
        last = _relative(second, known, 0) if first in known and _lemmas(second) else ""
        if len(last) >= _LEAST_LETTERS and all(len(one) >= _LEAST_LETTERS for one in _lemmas(last)):
            return [first, last]
    return [word]
