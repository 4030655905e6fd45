"""Character tags: Begin, Inside and End of a morpheme, a Single letter, or Outside any cut word."""

from collections.abc import Callable, Container, Sequence
from functools import cache
from itertools import pairwise, product

import numpy as np
from numpy.typing import NDArray

TAG_SCHEMES = ("BIE", "BIES", "BIO", "BIOES")  # each name is also the order of its tags
TAGS_SETTING = {"enum": list(TAG_SCHEMES), "default": "BIE"}

Floats = NDArray[np.floating]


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
    words: Sequence[str],
    scores: Floats,
    transitions: Floats,
    scheme: str,
    can_cut: Callable[[str, int], bool],
) -> list[str]:
    """Viterbi over the well-formed sequences that cut only where a word may be cut.

    The words have one length. `scores` is (words, characters, tags) and `transitions` is
    (earlier tag, later tag).
    """
    first, moves, last, cut = _penalties(scheme)
    length = len(words[0])
    cuttable = np.array([[can_cut(word, at) for at in range(length)] for word in words])
    emissions = np.where(cuttable[:, :, None], scores, scores + cut)
    moves = moves + transitions
    best = scores[:, 0] + first  # (words, tags): of the best path that ends in that tag
    earlier = []
    for at in range(1, length):
        paths = best[:, :, None] + moves
        earlier.append(paths.argmax(axis=1))
        best = paths.max(axis=1) + emissions[:, at]
    path, rows = [(best + last).argmax(axis=1)], np.arange(len(words))
    for tags in reversed(earlier):
        path.append(tags[rows, path[-1]])
    letters = np.frombuffer(scheme.encode(), np.uint8)[np.array(path[::-1]).T].tobytes().decode()
    return [letters[start : start + length] for start in range(0, len(letters), length)]


@cache
def _penalties(scheme: str) -> tuple[Floats, Floats, Floats, Floats]:
    """Minus infinity for what is never a first tag, a move, a last tag, or a tag with no cut."""
    shapes = (shape for size in (1, 2) for shape in product(("a", "aa", "aaaa"), repeat=size))
    samples = [to_tags(shape, scheme) for shape in shapes]  # between them, every move
    moves = {move for tags in samples for move in pairwise(tags)}

    def penalty(allowed: Container[str]) -> list[float]:
        return [0 if tag in allowed else -np.inf for tag in scheme]

    return (
        np.array(penalty({tags[0] for tags in samples})),
        np.array([penalty({two for one, two in moves if one == tag}) for tag in scheme]),
        np.array(penalty({tags[-1] for tags in samples})),
        np.array(penalty("IOE")),
    )
