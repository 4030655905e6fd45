"""The papers' morpheme marks (`zI* seber +e`): writing them, reading them and joining them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from tirgum.text.escape import is_punctuation

PREFIX_MARK = "*"
SUFFIX_MARK = "+"

_SPACE_BEFORE_TOKEN = re.compile(r"(\s*)\S+")
_MARKED_WORD = re.compile(r"((?:[^\s*+]+\*\s+)*)([^\s*+]+)((?:\s+\+[^\s*+]+)*)")


class Analysis(NamedTuple):
    """A word in pieces. Those before the stem are prefixes, and those after it suffixes."""

    pieces: Sequence[str]
    stem: int

    @property
    def word(self) -> str:
        return "".join(self.pieces)

    @property
    def prefixes(self) -> Sequence[str]:
        return self.pieces[: self.stem]

    @property
    def suffixes(self) -> Sequence[str]:
        return self.pieces[self.stem + 1 :]

    def __str__(self) -> str:
        prefixes = [piece + PREFIX_MARK for piece in self.prefixes]
        suffixes = [SUFFIX_MARK + piece for piece in self.suffixes]
        return " ".join([*prefixes, self.pieces[self.stem], *suffixes])


def around_longest(pieces: Sequence[str]) -> Analysis:
    """Take the longest piece for the stem, where nothing else tells."""
    return Analysis(tuple(pieces), pieces.index(max(pieces, key=len)))


def parse_marked(text: str) -> Analysis | None:
    """Read one marked word, or give None unless it is prefixes, one stem, then suffixes."""
    match = _MARKED_WORD.fullmatch(text.strip())
    if not match:
        return None
    pieces = tuple(token.strip(PREFIX_MARK + SUFFIX_MARK) for token in text.split())
    return Analysis(pieces, len(match[1].split()))


class _Token(NamedTuple):
    text: str  # without its marks
    is_piece: bool  # and not punctuation
    is_prefix: bool
    is_suffix: bool


@lru_cache(maxsize=1 << 16)
def _read_token(token: str) -> _Token:
    if is_punctuation(token):
        return _Token(token, is_piece=False, is_prefix=False, is_suffix=False)
    # Numbers are never cut, so the signs of `+1` and `2*` are text.
    bare = token.lstrip(SUFFIX_MARK).rstrip(PREFIX_MARK)
    is_suffix = token.startswith(SUFFIX_MARK) and not bare[0].isdigit()
    is_prefix = token.endswith(PREFIX_MARK) and not bare[-1].isdigit()
    text = token.lstrip(SUFFIX_MARK) if is_suffix else token
    return _Token(text.rstrip(PREFIX_MARK) if is_prefix else text, True, is_prefix, is_suffix)


def is_stem(token: str) -> bool:
    """Whether a token is a whole word or the stem of one, and neither an affix nor punctuation."""
    read = _read_token(token)
    return read.is_piece and not (read.is_prefix or read.is_suffix)


def group_words(tokens: Iterable[str]) -> list[list[str]]:
    """The tokens of each word, still marked. Punctuation stands alone, whatever is beside it."""
    words: list[list[str]] = []
    last = _read_token("")
    for token in tokens:
        this = _read_token(token)
        if this.is_piece and last.is_piece and (last.is_prefix or this.is_suffix):
            words[-1].append(token)
        else:
            words.append([token])
        last = this
    return words


def desegment(line: str) -> str:
    """Join marked pieces into words. A piece with no word beside it only loses its mark."""
    text = line.rstrip()
    spaces = _SPACE_BEFORE_TOKEN.findall(text)
    joined = []
    first = 0
    for pieces in group_words(text.split()):
        joined += [spaces[first], *(_read_token(piece).text for piece in pieces)]
        first += len(pieces)
    return "".join(joined) + line[len(text) :]
