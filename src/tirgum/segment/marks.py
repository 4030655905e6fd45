"""The papers' morpheme marks (`zI* seber +e`): writing them, reading them and joining them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tirgum.text.escape import unescape

PREFIX_MARK = "*"
SUFFIX_MARK = "+"

_SPACE_AND_TOKEN = re.compile(r"(\s*)(\S+)")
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
    return not any(map(str.isalnum, unescape(token)))


def desegment(line: str) -> str:
    """Join marked pieces into words. A piece with no word beside it only loses its mark."""
    joined = []
    after_word = after_prefix = False
    for space, token in _SPACE_AND_TOKEN.findall(line):
        if _is_punctuation(token):
            joined.append(space + token)
            after_word = after_prefix = False
            continue
        attaches = after_prefix or (after_word and token.startswith(SUFFIX_MARK))
        piece = token.lstrip(SUFFIX_MARK).rstrip(PREFIX_MARK)
        joined.append(piece if attaches else space + piece)
        after_word, after_prefix = True, token.endswith(PREFIX_MARK)
    return "".join(joined) + line[len(line.rstrip()) :]
