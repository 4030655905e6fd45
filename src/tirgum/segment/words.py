"""Which tokens are words, and where a word may be cut: in our Latin scheme, or as written."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from tirgum.text.transliterate import LETTERS

_SYLLABLES = sorted(LETTERS.values(), key=len, reverse=True)
# Possessive: a failed match would otherwise try every reading of each `kWa` (ኳ or ኵኣ).
_RUN = f"(?:{'|'.join(_SYLLABLES)})++"
_WORD = re.compile(f"{_RUN}(?:[-']{_RUN})*")

_LINK = re.compile("[-'’]")
_JOINERS = "\u200c\u200d"
_VIRAMA = 9  # the combining class of the signs that bind two consonants into one cluster


def is_word(token: str) -> bool:
    """True for whole syllables, also in names (`betI-ElI`) and elisions (`abI'zi`)."""
    return _WORD.fullmatch(token) is not None


def can_cut(word: str, position: int) -> bool:
    """True after a letter and before a letter or an elision, but not inside `sh` or `kW`."""
    pair = word[position - 1 : position + 1]
    return len(pair) == 2 and pair[0].isalpha() and pair[1] not in "W-" and pair != "sh"


def _is_letter_or_sign(character: str) -> bool:
    return unicodedata.category(character)[0] in "LM"


def _is_written_word(token: str) -> bool:
    """True for letters of any script with their accents and vowel signs, linked by - or '."""
    return token.isalpha() or all(
        run[:1].isalpha() and all(_is_letter_or_sign(each) or each in _JOINERS for each in run)
        for run in _LINK.split(token)
    )


def _can_cut_written(word: str, position: int) -> bool:
    """True after a whole letter, with its signs, and before a letter or an elision."""
    if not 0 < position < len(word):
        return False
    before, after = word[position - 1], word[position]
    ends_letter = _is_letter_or_sign(before) and unicodedata.combining(before) != _VIRAMA
    return ends_letter and (after.isalpha() or after in "'’")


class Spelling(NamedTuple):
    is_word: Callable[[str], bool]
    can_cut: Callable[[str, int], bool]


TRANSLITERATED = Spelling(is_word, can_cut)
AS_WRITTEN = Spelling(_is_written_word, _can_cut_written)
