"""Advice from a phrase-based system: translations drawn from its search graph."""

import numpy as np

from tirgum.recipes.best.advice.adviser import in_pieces
from tirgum.smt.arrays import Array, Ragged
from tirgum.smt.decoder.decoder import Decoder

PATHS = 24
SHARPNESS = 0.7


class LatticeAdviser:
    """Its first suggestion is the system's best translation."""

    def __init__(self, decoder: Decoder, spellings: Ragged) -> None:
        """`spellings` gives each target word of the decoder's table in pieces."""
        self._decoder, self._spellings = decoder, spellings

    def suggest(self, lines: list[str]) -> list[Array]:
        drawn = self._decoder.draw(self._decoder.look_up(lines), PATHS, SHARPNESS)
        weights = np.full(PATHS, 1 / PATHS)
        return [in_pieces(paths, weights, True, self._spellings) for paths in drawn]
