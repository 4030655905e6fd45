"""The scripts that a text is written in, named as Unicode's names of their letters begin."""

from collections import Counter
from contextlib import suppress
from functools import cache
from unicodedata import name

import regex

GEEZ, LATIN = "ETHIOPIC", "LATIN"

# Of a text's letters. Technical text in any script holds many Latin terms.
_LEAST_SHARE, _LEAST_LATIN_SHARE = 0.2, 0.5


@cache
def _script_of(character: str) -> str:
    """Empty for all but letters."""
    return name(character, "").partition(" ")[0] if character.isalpha() else ""


def script_of_code(code: str) -> str:
    """The script of an ISO 15924 code, such as `Taml`. Empty for one that mixes scripts."""
    with suppress(regex.error):
        letters = regex.findall(rf"\p{{Script={code}}}", "".join(map(chr, range(0x3000))))
        return main_script("".join(letters))
    return ""


def has_case(script: str) -> bool:
    return script in (LATIN, "CYRILLIC", "GREEK", "ARMENIAN")


def letters_by_script(text: str) -> Counter[str]:
    letters = Counter(map(_script_of, text))
    del letters[""]
    return letters


def script_share(text: str, script: str) -> float | None:
    """The share of letters that are in the script, or None for a text with no letters."""
    letters = letters_by_script(text)
    return letters[script] / letters.total() if letters else None


def is_in_script(text: str, script: str) -> bool:
    """True also where the script is not known, and of one letter, which may be a symbol."""
    letters = letters_by_script(text)
    least = _LEAST_LATIN_SHARE if script == LATIN else _LEAST_SHARE
    return not script or letters.total() < 2 or letters[script] >= least * letters.total()


def main_script(text: str) -> str:
    """That of most letters; empty for a text with none."""
    letters = letters_by_script(text)
    return max(letters, key=letters.__getitem__, default="")


def script_name(script: str) -> str:
    return "Ge'ez" if script == GEEZ else script.capitalize()
