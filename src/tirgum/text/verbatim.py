"""What must pass through translation unchanged: numbers, addresses, symbols and brackets."""

import re
from collections.abc import Iterator
from itertools import groupby

import regex

from tirgum.text.clean import clean
from tirgum.text.escape import unescape
from tirgum.text.language import Language

# Addresses, code, amounts and times, which the tokeniser would cut up: R&D, $5, 12:30.
_VERBATIM = re.compile(
    r"[&|<>{}*+=_\\#@^~$£€¥%°×±\U000f0000-\U000fffff]|://|^www\.|\d[:/–]\d|^[−–]\d"
)
# What cleaning and tokenising would change. Each is hidden behind one private-use character.
_FIRST_STAND_IN, _STAND_INS = 0xF0000, 0xFFFE
_FRAGILE = regex.compile(
    r"""
    (?P<emoji>(?:(?=[\p{Extended_Pictographic}\p{Regional_Indicator}]|[0-9#*]\ufe0f?\u20e3)\X)+)
    | \{\{?[^{}\0]{1,100}\}\}?                                   # { $count }
    | (?<![\w.,:/-])(?:\+\d+|\(\+?\d+\)|\d+)
      (?:(?:[ \xa0\u202f]\(\d+\))?[ \xa0\u202f]\d+(?:-\d+)*){1,8}(?![.,:/]?\w|%)  # +291 1 123456
    | &(?:amp;(?!apos|quot|\#)|lt;|gt;)
    | [\U000f0000-\U000fffff]
    """,
    regex.VERBOSE,
)
_MARKS_BEFORE, _MARKS_AFTER = "([\"'«*_", ")]\"'».,;:!?*_።፡፣፤፧।،؟"
# A number keeps its sign. A morpheme mark beside it counts too, since it could join two numbers.
_KEPT = re.compile(r"(?:^[-.]+|^\+)?\d+(?:[.,]\d+)*\*?|[()\[\]\"«»‹›]")


def hide_verbatim(text: str) -> tuple[str, dict[int, str]]:
    """The text with a stand-in for each fragile part, and a table that translates them back."""
    stand_ins: dict[str, int] = {}

    def hide(part: regex.Match[str]) -> str:
        written = " ".join(part[0].splitlines())
        code = stand_ins.setdefault(written, _FIRST_STAND_IN + len(stand_ins) % _STAND_INS)
        return f" {chr(code)} " if part["emoji"] else chr(code)

    return _FRAGILE.sub(hide, text), {code: written for written, code in stand_ins.items()}


def _pieces(text: str) -> Iterator[tuple[str, bool]]:
    for chunk in clean(text).split():
        rest = chunk.lstrip(_MARKS_BEFORE)
        core = rest.rstrip(_MARKS_AFTER)
        if _VERBATIM.search(core):
            yield from [(chunk[: -len(rest)], False), (core, True), (rest[len(core) :], False)]
        else:
            yield chunk, False


def tokens_with_verbatim(text: str, language: Language) -> Iterator[tuple[str, bool]]:
    """The tokens of raw text as they were written, and whether each is to be left as it is."""
    for whole, run in groupby(_pieces(text), key=lambda piece: piece[1]):
        pieces = [piece for piece, _ in run]
        for token in pieces if whole else language.words(" ".join(pieces)):
            yield token, whole or bool(_VERBATIM.search(token))


def numbers_and_brackets(token: str) -> list[str]:
    """Those in an escaped token of either language."""
    return _KEPT.findall(unescape(token))
