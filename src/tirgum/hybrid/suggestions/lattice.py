"""Suggestions from a phrase-based system: translations drawn from its search graph."""

from collections.abc import Iterator

import numpy as np

from tirgum.hybrid.coverage import Coverage, is_short
from tirgum.hybrid.pieces import END, FIRST_COPY, START
from tirgum.hybrid.suggestions.suggester import SUGGESTED
from tirgum.smt import features
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.decoder.search import score_scale
from tirgum.support.arrays import Array, Ragged
from tirgum.support.jit import kernel

PATHS = 24
SHARPNESS = 0.7
LOST_WORD_COST = 1.5  # in a short line; chosen on tuning text


@kernel
def _in_pieces(paths: Ragged, spellings: Ragged) -> Array:
    """Suggestions from rows of PLACED words. A word that has no spelling is a copy."""
    known, size = len(spellings.offsets) - 1, 2 * PATHS
    for placed in paths.items:
        word = placed.word
        size += spellings.offsets[word + 1] - spellings.offsets[word] if word < known else 1
    suggested, at = np.zeros(size, SUGGESTED), 0
    for row in range(PATHS):
        suggested[at].piece = START
        for placed in paths.items[paths.offsets[row] : paths.offsets[row + 1]]:
            word, first = placed.word, at + 1
            if word < known:
                for piece in spellings.items[spellings.offsets[word] : spellings.offsets[word + 1]]:
                    at += 1
                    suggested[at].piece = piece
            else:
                at += 1
                suggested[at].piece = FIRST_COPY + placed.start
            for one in suggested[first : at + 1]:
                one.start, one.end, one.weight = placed.start, placed.end, 1 / PATHS
        suggested[at + 1].piece, suggested[at + 1].weight = END, 1 / PATHS
        at += 2
    return suggested


class LatticeSuggester:
    """Its first suggestion is the system's best translation."""

    def __init__(self, decoder: Decoder, spellings: Ragged, coverage: Coverage | None) -> None:
        """`spellings` gives each target word of the decoder's table in pieces."""
        self._decoder, self._spellings, self._coverage = decoder, spellings, coverage

    def _draw(self, lines: list[str], coverage: Coverage | None) -> Iterator[Array]:
        batch = self._decoder.look_up(lines)
        if coverage:
            # A lost word is charged like an unknown one, since tuning leaves that weight alone.
            cost = LOST_WORD_COST * score_scale(self._decoder.model.weights)
            lost = coverage.words_lost(lines, batch)
            batch.candidates.values[:, features.UNKNOWN_WORDS] -= cost * lost
        for paths in self._decoder.draw(batch, PATHS, SHARPNESS):
            yield _in_pieces(paths, self._spellings)

    def suggest(self, lines: list[str]) -> list[Array]:
        terms = [self._coverage if is_short(line) else None for line in lines]
        drawn = {
            one: self._draw(
                [line for line, own in zip(lines, terms, strict=True) if own is one], one
            )
            for one in set(terms)
        }
        return [next(drawn[one]) for one in terms]
