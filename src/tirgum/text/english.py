"""English: its tokens, its contractions, its acronyms and its dictionary."""

import re
from collections.abc import Container, Sequence
from functools import cache
from typing import Any

from tirgum.text.clean import without_escapes

_IN_FULL = {"'t": "not", "'re": "are", "'ve": "have", "'ll": "will", "'m": "am", "'d": "would"}
_NEGATED = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_IRREGULAR = "wo", "sha", "ai"  # cut at its apostrophe, `won't` would be read as `won`
_CONTRACTION = re.compile(r"\b([a-z]+)(?:n('t)|('re|'ve|'ll|'m|'d))\b", re.IGNORECASE | re.ASCII)
# As tokenisers leave them: `king 's`, `king ' s`, `doesn 't` and `does n't`.
_PARTED_ENDING = re.compile(r"(?<=\w) (?:' ?(s|t|re|ve|ll|m|d|clock)|(n't))\b(?! ?'(?!\w))", re.I)
_CANNOT = re.compile(r"\b(can)(not)\b", re.IGNORECASE)
_OPENING_QUOTE = re.compile(r"(?<![\w.])'(?=\w)")
_CLOSING_QUOTE = re.compile(r"(?<=[.,;:?!])'(?!\w)")

# In capitals these name something else, so they keep their case.
_ACRONYMS = frozenset(["AD", "AM", "IT", "LED", "PIN", "RAM", "US", "WHO"])
# The dictionary lists only words that can be inflected.
_UNLISTED_WORDS = frozenset(
    """a albeit although amid among amongst an and any at because beside despite during each every
    for from hey hi if into its my of oh onto or our per than the their toward towards unless unlike
    until unto upon versus via whereas whether whilst with your""".split()
)
FUNCTION_WORDS = frozenset(
    """a about all also am an and any are as at be been being but by can could did didn do does
    doesn don for from had has have he her him his i if in into is it its let may me might must my
    no not of off on one or our out shall she should so some such than that the their them then
    there these they this those to up us very was we were what which who whom will with would you
    your 's 't 're 've 'll 'm 'd""".split()
)


@cache
def _tokeniser() -> Any:
    from sacremoses import MosesTokenizer

    return MosesTokenizer(lang="en")


def _with_endings_joined(text: str) -> str:
    return _PARTED_ENDING.sub(lambda ending: ending[2] or f"'{ending[1]}", text)


def spell_out(text: str, known: Container[str]) -> str:
    """Write `don't` as `do not`, and the like, unless its ending is among the known tokens."""

    def in_full(match: re.Match[str]) -> str:
        word, ending = match[1], (match[2] or match[3]).lower()
        if ending in known and not (match[2] and word.lower() in _IRREGULAR):
            return match[0]
        return f"{_NEGATED.get(word.lower(), word) if match[2] else word} {_IN_FULL[ending]}"

    return _CONTRACTION.sub(in_full, _with_endings_joined(text))


def english_tokens(text: str) -> list[str]:
    """Tokens as they were written. The tokeniser tells abbreviations from sentence ends by case."""
    text = _CANNOT.sub(r"\1 \2", _with_endings_joined(without_escapes(text)))
    text = _CLOSING_QUOTE.sub(" ' ", _OPENING_QUOTE.sub("' ", text))
    return list(_tokeniser().tokenize(text, escape=False))


def lowercased(tokens: Sequence[str]) -> list[str]:
    """In lower case, except an acronym that spells a word, such as US, among lower-case words."""
    folded = [token.lower() for token in tokens]
    for at, token in enumerate(tokens):
        if token in _ACRONYMS:
            beside = "".join([*tokens[max(at - 1, 0) : at], *tokens[at + 1 : at + 2]])
            is_shouted = beside.isupper() or (token == "AM" and beside.startswith("I"))
            folded[at] = token.lower() if is_shouted else token
    return folded


def is_common_word(word: str) -> bool:
    from lemminflect import getAllLemmas

    parts = word.lower().removesuffix(".").split("-")
    return all(part in _UNLISTED_WORDS or getAllLemmas(part) for part in parts)
