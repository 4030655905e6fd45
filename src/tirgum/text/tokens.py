"""Parting marks from words and putting them back, in any script that spaces its words."""

from collections import Counter

import regex

# Vowel signs, tone marks and joiners belong to their word.
WORD = regex.compile(r"[\p{L}\p{N}\p{M}_\u200c\u200d]+")
_TOKEN = regex.compile(rf"{WORD.pattern}(?:(?:[-'./]|(?<=[0-9])[,:፡](?=[0-9])){WORD.pattern})*|\S")

FULL_STOPS = frozenset(".።।॥۔。։")
SENTENCE_ENDS = FULL_STOPS | frozenset("?!፧؟")
SEMICOLONS, COMMAS = frozenset(";፤؛"), frozenset(",፣፡،")
QUOTES = frozenset("\"'")

_OPENING = frozenset("([{«‹„¿¡$£€#")
_CLOSING = SENTENCE_ENDS | SEMICOLONS | COMMAS | {*")]}»›:%…፥፦", "..."}


def tokenise(text: str) -> list[str]:
    """Part marks from words. Names (ቤት-ኤል), elisions (ኣብ'ዚ) and numbers (3.5) stay whole."""
    return _TOKEN.findall(text)


def spaces_before(tokens: list[str], linking_marks: str = "") -> list[str]:
    """A space or nothing for each token, so that a mark is against the word that it belongs to."""
    spaces: list[str] = []
    open_quotes: set[str] = set()
    left, space = Counter(tokens), ""
    for previous, token, following in zip(["", *tokens], tokens, [*tokens[1:], "."], strict=False):
        left[token] -= 1
        links = token in set(linking_marks)
        is_ending = token.startswith("'") and token[1:].isalpha()  # as in `king 's`
        opens, closes = links or token in _OPENING, links or is_ending or token in _CLOSING
        if token in QUOTES:
            # With no partner after it, it ends a quotation of an earlier line, or `goats '`.
            is_last = not left[token] and (
                previous in SENTENCE_ENDS or previous[-1:] + token == "s'"
            )
            closes = token in open_quotes or following in _CLOSING or is_last
            opens = not closes
            (open_quotes.add if opens else open_quotes.discard)(token)
        spaces.append("" if closes else space)
        space = "" if opens else " "
    return spaces


def detokenise(tokens: list[str], linking_marks: str = "") -> str:
    return "".join(map(str.__add__, spaces_before(tokens, linking_marks), tokens))
