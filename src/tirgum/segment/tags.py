"""BIE character tags: Begin, Inside and End of a morpheme. A one-letter morpheme is a lone B."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

TAGS = "BIE"
BEGIN = "B"
MAY_FOLLOW = {"B": "BE", "I": "BI", "E": "BI"}  # the tags that may stand before each tag
FINAL = "BE"


def to_tags(pieces: Iterable[str]) -> str:
    return "".join("B" if len(piece) == 1 else f"B{'I' * (len(piece) - 2)}E" for piece in pieces)


def to_pieces(word: str, tags: Sequence[str]) -> tuple[str, ...]:
    """Cut before each B, so that any sequence of tags gives pieces that join to the word."""
    cuts = [position for position, tag in enumerate(tags) if position and tag == BEGIN]
    return tuple(word[start:end] for start, end in pairwise([0, *cuts, len(word)]))
