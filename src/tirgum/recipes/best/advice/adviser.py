"""What the network asks of a source of advice."""

from itertools import pairwise
from typing import Protocol

import numpy as np

from tirgum.jit import kernel
from tirgum.recipes.best.pieces import END, FIRST_COPY, START, UNKNOWN
from tirgum.smt.arrays import Array, Ragged

ADVISERS = 4  # as many as `panel.advisers_of` gives

# A piece of a suggested translation, the span of source tokens that it renders (which may be
# empty), and how far it is trusted. The weights of a piece that is certain add up to about 1.
SUGGESTED = np.dtype(
    [("piece", np.int16), ("start", np.uint8), ("end", np.uint8), ("weight", np.float32)]
)
Suggestions = tuple[Array, ...]  # each adviser's, for one sentence


class Adviser(Protocol):
    def suggest(self, lines: list[str]) -> list[Array]:
        """For each line, one SUGGESTED array of all its suggestions, one after another.

        A whole translation runs from START to END, and a part of one from UNKNOWN to an END of
        no weight.
        """


def translations_in(suggested: Array) -> list[list[int]]:
    """The pieces between each START and END, where all suggestions are whole."""
    pieces = suggested["piece"].tolist()
    bounds = np.flatnonzero(suggested["piece"] == START).tolist()
    return [pieces[start + 1 : end - 1] for start, end in pairwise([*bounds, len(pieces)])]


@kernel
def in_pieces(rows: Ragged, weights: Array, are_whole: bool, spellings: Ragged) -> Array:
    """Suggestions from rows of PLACED words. A word that has no spelling is a copy."""
    known, size = len(spellings.offsets) - 1, 2 * len(weights)
    for placed in rows.items:
        word = placed.word
        size += spellings.offsets[word + 1] - spellings.offsets[word] if word < known else 1
    suggested, at = np.zeros(size, SUGGESTED), 0
    for row, weight in enumerate(weights):
        suggested[at].piece = START if are_whole else UNKNOWN
        for placed in rows.items[rows.offsets[row] : rows.offsets[row + 1]]:
            word, first = placed.word, at + 1
            if word < known:
                for piece in spellings.items[spellings.offsets[word] : spellings.offsets[word + 1]]:
                    at += 1
                    suggested[at].piece = piece
            else:
                at += 1
                suggested[at].piece = FIRST_COPY + placed.start
            for one in suggested[first : at + 1]:
                one.start, one.end, one.weight = placed.start, placed.end, weight
        suggested[at + 1].piece, suggested[at + 1].weight = END, weight * are_whole
        at += 2
    return suggested
