"""Character tags: Begin, Inside and End of a morpheme, a Single letter, or Outside any cut word."""

import math
from collections.abc import Sequence
from itertools import pairwise

from tirgum.segment.words import can_cut

TAGS = "BIE"
TAG_SCHEMES = ("BIE", "BIES", "BIO", "BIOES")  # each name is also the order of its tags


def to_tags(pieces: Sequence[str], scheme: str = "BIE") -> str:
    """Without S a one-letter morpheme is a lone B. O is for a word that is left whole."""
    if "O" in scheme and len(pieces) == 1:
        return "O" * len(pieces[0])
    single, end = "S" if "S" in scheme else "B", "E" if "E" in scheme else "I"
    return "".join(f"B{'I' * (len(piece) - 2)}{end}" if piece[1:] else single for piece in pieces)


def to_pieces(word: str, tags: Sequence[str]) -> tuple[str, ...]:
    """Cut before each B and S, so that any sequence of tags gives pieces that join to the word."""
    cuts = [position for position, tag in enumerate(tags) if position and tag in "BS"]
    return tuple(word[start:end] for start, end in pairwise([0, *cuts, len(word)]))


def best_tags(
    word: str, scores: Sequence[Sequence[float]], transitions: Sequence[Sequence[float]]
) -> str:
    """Viterbi over the well-formed sequences that cut only where the word may be cut.

    `scores` is (characters, tags) and `transitions` is (earlier tag, later tag). The loop over
    tags is written out because it is the hot one.
    """
    (bb, bi, be), (_, ii, ie), (eb, _, _) = transitions
    # The best score and path that end in each tag.
    b, i, e = 0.0, -math.inf, -math.inf
    to_b = to_i = to_e = "B"
    for position in range(1, len(word)):
        new_b, before_b = (b + bb, to_b) if b + bb >= e + eb else (e + eb, to_e)
        new_i, before_i = (b + bi, to_b) if b + bi >= i + ii else (i + ii, to_i)
        new_e, before_e = (b + be, to_b) if b + be >= i + ie else (i + ie, to_i)
        as_b, as_i, as_e = scores[position]
        b = new_b + as_b if can_cut(word, position) else -math.inf
        i, e = new_i + as_i, new_e + as_e
        to_b, to_i, to_e = before_b + "B", before_i + "I", before_e + "E"
    return to_b if b >= e else to_e
