"""Other spellings of a transliterated stem, as writers differ in vowels and some consonants."""

from collections.abc import Container, Iterator
from itertools import chain

from tirgum.text.transliterate import consonants

_ALIKE = {"e": "aIEo", "a": "eI", "I": "eiau", "E": "eia", "i": "IE", "u": "Io", "o": "ue"}
_ALIKE |= {letter: letter.swapcase() for letter in "kKqQhH"}
# A shorter stem is often one letter from another word, and a longer one is no word.
_LEAST_CONSONANTS, _MOST_CONSONANTS = 4, 12


def _one_letter_away(stem: str) -> Iterator[str]:
    yield from (stem.removesuffix("I"), stem + "I")
    for at, letter in enumerate(stem):
        yield from (stem[:at] + other + stem[at + 1 :] for other in _ALIKE.get(letter, ""))


def known_variant(stem: str, known: Container[str]) -> str:
    """The stem itself, if it is known or none is near. A longer one may differ in two letters."""
    if stem in known or not stem.isalpha():
        return stem
    size = len(consonants(stem))
    if not _LEAST_CONSONANTS <= size <= _MOST_CONSONANTS:
        return stem
    near = list(_one_letter_away(stem))
    further = (other for one in near if size > _LEAST_CONSONANTS for other in _one_letter_away(one))
    return next((one for one in chain(near, further) if one in known), stem)
