"""What must pass through translation unchanged: numbers, addresses, symbols and brackets."""

import re
from collections.abc import Iterator
from itertools import groupby

from tirgum.text.clean import clean
from tirgum.text.english import english_tokens
from tirgum.text.escape import unescape

# Addresses, code, amounts and times, which the tokeniser would cut up: R&D, $5, 12:30.
_VERBATIM = re.compile(r"[&|<>{}*+=_\\#@^~$£€¥%°×±]|://|^www\.|\d[:/–]\d|^[−–]\d")
_MARKS_BEFORE, _MARKS_AFTER = "([\"'«*_", ")]\"'».,;:!?*_"
# A number keeps its sign. A morpheme mark beside it counts too, since it could join two numbers.
_KEPT = re.compile(r"(?:^[-.]+|^\+)?\d+(?:[.,]\d+)*\*?|[()\[\]\"«»]")


def _pieces(text: str) -> Iterator[tuple[str, bool]]:
    for chunk in clean(text).split():
        rest = chunk.lstrip(_MARKS_BEFORE)
        core = rest.rstrip(_MARKS_AFTER)
        if _VERBATIM.search(core):
            yield from [(chunk[: -len(rest)], False), (core, True), (rest[len(core) :], False)]
        else:
            yield chunk, False


def tokens_with_verbatim(text: str) -> Iterator[tuple[str, bool]]:
    """The tokens of raw English as they were written, and whether each is to be left as it is."""
    for whole, run in groupby(_pieces(text), key=lambda piece: piece[1]):
        pieces = [piece for piece, _ in run]
        for token in pieces if whole else english_tokens(" ".join(pieces)):
            yield token, whole or bool(_VERBATIM.search(token))


def numbers_and_brackets(token: str) -> list[str]:
    """Those in an escaped token of either language."""
    return _KEPT.findall(unescape(token))
