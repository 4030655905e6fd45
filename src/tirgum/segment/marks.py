"""The papers' morpheme marks (`zI* seber +e`): writing them, reading them and joining them."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tirgum.text.escape import unescape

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


def parse_marked(text: str) -> Analysis | None:
    """Read one marked word, or give None unless it is prefixes, one stem, then suffixes."""
    match = _MARKED_WORD.fullmatch(text.strip())
    if not match:
        return None
    pieces = tuple(token.strip(PREFIX_MARK + SUFFIX_MARK) for token in text.split())
    return Analysis(pieces, len(match[1].split()))


def _is_punctuation(token: str) -> bool:
    return not (token[0].isalnum() or any(map(str.isalnum, unescape(token))))


def group_words(tokens: Iterable[str]) -> list[list[str]]:
    """The tokens of each word, still marked. Punctuation stands alone, whatever is beside it."""
    words: list[list[str]] = []
    after_word = after_prefix = False
    for token in tokens:
        is_piece = not _is_punctuation(token)
        if is_piece and (after_prefix or (after_word and token.startswith(SUFFIX_MARK))):
            words[-1].append(token)
        else:
            words.append([token])
        after_word, after_prefix = is_piece, is_piece and token.endswith(PREFIX_MARK)
    return words


def _unmarked(token: str) -> str:
    bare = token.lstrip(SUFFIX_MARK).rstrip(PREFIX_MARK)
    return token if bare == token or _is_punctuation(token) else bare


def desegment(line: str) -> str:
    """Join marked pieces into words. A piece with no word beside it only loses its mark."""
    text = line.rstrip()
    spaces = _SPACE_BEFORE_TOKEN.findall(text)
    joined = []
    first = 0
    for pieces in group_words(text.split()):
        joined += [spaces[first], *map(_unmarked, pieces)]
        first += len(pieces)
    return "".join(joined) + line[len(text) :]
