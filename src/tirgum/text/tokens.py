"""Parting marks from words and putting them back, in any script that spaces its words."""

import re
import unicodedata
from collections import Counter

# Vowel signs and tone marks belong to their word, but `\w` leaves them out.
_COMBINING = "".join(
    sign for sign in map(chr, range(0x300, 0x2000)) if unicodedata.category(sign)[0] == "M"
)
_WORD = rf"[\w{_COMBINING}]+"
_TOKEN = re.compile(rf"{_WORD}(?:(?:[-'./]|(?<=[0-9])[,:፡](?=[0-9])){_WORD})*|\S")

_OPENING = frozenset("([{«‹„¿¡$£€#")
_CLOSING = frozenset(")]}»›.,:;?!%…።፡፣፤፥፦፧،؛؟۔।")
_STOPS = frozenset(".?!።፧")
_QUOTES = frozenset("\"'")


def tokenise(text: str) -> list[str]:
    """Part marks from words. Names (ቤት-ኤል), elisions (ኣብ'ዚ) and numbers (3.5) stay whole."""
    return _TOKEN.findall(text)


def detokenise(tokens: list[str]) -> str:
    """Join tokens, with each mark against the word that it belongs to."""
    pieces: list[str] = []
    open_quotes: set[str] = set()
    left, space = Counter(tokens), ""
    for previous, token, following in zip(["", *tokens], tokens, [*tokens[1:], "."], strict=False):
        left[token] -= 1
        opens, closes = token in _OPENING, token in _CLOSING
        if token in _QUOTES:
            begun_on_earlier_line = previous in _STOPS and not left[token]
            closes = token in open_quotes or following in _CLOSING or begun_on_earlier_line
            opens = not closes
            (open_quotes.add if opens else open_quotes.discard)(token)
        pieces += [token] if closes else [space, token]
        space = "" if opens else " "
    return "".join(pieces)
