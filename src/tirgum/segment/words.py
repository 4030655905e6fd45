"""Which tokens are transliterated Tigrinya words, and where such a word may be cut."""

import re

from tirgum.text.transliterate import LETTERS

_SYLLABLES = sorted(LETTERS.values(), key=len, reverse=True)
# Possessive: a failed match would otherwise try every reading of each `kWa` (ኳ or ኵኣ).
_RUN = f"(?:{'|'.join(_SYLLABLES)})++"
_WORD = re.compile(f"{_RUN}(?:[-']{_RUN})*")


def is_word(token: str) -> bool:
    """True for whole syllables, also in names (`betI-ElI`) and elisions (`abI'zi`)."""
    return _WORD.fullmatch(token) is not None


def can_cut(word: str, position: int) -> bool:
    """True after a letter and before a letter or an elision, but not inside `sh` or `kW`."""
    pair = word[position - 1 : position + 1]
    return len(pair) == 2 and pair[0].isalpha() and pair[1] not in "W-" and pair != "sh"
