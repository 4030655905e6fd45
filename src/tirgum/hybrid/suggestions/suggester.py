"""What the network asks of a source of suggestions."""

from itertools import pairwise
from typing import Protocol

import numpy as np

from tirgum.hybrid.pieces import START
from tirgum.support.arrays import Array

SUGGESTERS = 3  # as many as `suggesters_of` gives

# A piece of a suggested translation, the span of source tokens that it renders (which may be
# empty), and how far it is trusted. The weights of a piece that is certain add up to about 1.
SUGGESTED = np.dtype(
    [("piece", np.int16), ("start", np.uint8), ("end", np.uint8), ("weight", np.float32)]
)
Suggestions = tuple[Array, ...]  # each suggester's, for one sentence


class Suggester(Protocol):
    def suggest(self, lines: list[str]) -> list[Array]:
        """For each line, one SUGGESTED array of all its translations, each from START to END."""


def translations_in(suggested: Array) -> list[list[int]]:
    """The pieces between each START and END."""
    pieces = suggested["piece"].tolist()
    bounds = np.flatnonzero(suggested["piece"] == START).tolist()
    return [pieces[start + 1 : end - 1] for start, end in pairwise([*bounds, len(pieces)])]
