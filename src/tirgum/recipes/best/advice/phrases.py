"""Advice from a phrase table alone, which keeps the choices that a search would prune."""

from itertools import pairwise

import numpy as np

from tirgum.recipes.best.advice.adviser import in_pieces
from tirgum.smt.arrays import (
    Array,
    Ragged,
    encode,
    numbering,
    numbers_in,
    offsets_of,
    ranges,
    row_of_each_item,
    take_rows,
)
from tirgum.smt.decoder.options import NO_PHRASE, match_phrases
from tirgum.smt.decoder.paths import PLACED
from tirgum.smt.features import weigh
from tirgum.smt.phrases.table import PhraseTable

CHOICES = 12  # for each phrase, at most
_LEAST_SHARE = 0.01
_SCORE_WEIGHTS = np.array([0.2, 0.2, 0.8, 0.2], np.float32)  # as in PhraseTable.translation
_TRUST = 0.5  # since a word is in several phrases


class PhraseAdviser:
    def __init__(self, table: PhraseTable, spellings: Ragged) -> None:
        self._table, self._spellings = table, spellings
        self._numbers = numbering(table.source_words)

    def _choices(self, nodes: Array) -> tuple[Ragged, Array]:
        """The likeliest pairs of each node, and beside them their shares of its probability."""
        first = self._table.first_pairs
        pairs, offsets = ranges(first[nodes], first[nodes + 1] - first[nodes])
        rows = row_of_each_item(offsets)
        masses = np.exp(weigh(self._table.translation[pairs], _SCORE_WEIGHTS).astype(float))
        shares = masses / np.bincount(rows, masses)[rows]
        order = np.lexsort((-shares, rows))
        ranks = np.arange(len(rows)) - offsets[rows]
        kept = order[(ranks < CHOICES) & (shares[order] > _LEAST_SHARE)]
        counts = np.bincount(rows[kept], minlength=len(nodes))
        return Ragged(pairs[kept], offsets_of(counts)), shares[kept]

    def suggest(self, lines: list[str]) -> list[Array]:
        words, (tokens, offsets) = encode(lines)
        numbers = numbers_in(self._numbers, words)
        node_at = match_phrases(self._table, numbers[tokens], offsets)
        starts, columns = np.nonzero(node_at != NO_PHRASE)
        nodes, node_of_span = np.unique(node_at[starts, columns], return_inverse=True)
        pairs, shares = self._choices(nodes)

        choices, by_span = take_rows(Ragged(np.arange(len(shares)), pairs.offsets), node_of_span)
        targets = take_rows(self._table.targets, pairs.items[choices])
        spans = row_of_each_item(by_span)[row_of_each_item(targets.offsets)]
        placed = np.empty(len(spans), PLACED)
        placed["word"] = targets.items
        placed["start"] = (starts - offsets[row_of_each_item(offsets)[starts]])[spans]
        placed["end"] = placed["start"] + columns[spans] + 1
        suggestions, weights = [], _TRUST * shares[choices]
        for first, end in pairwise(by_span[np.searchsorted(starts, offsets)]):
            bounds = targets.offsets[first : end + 1]
            rows = Ragged(placed[bounds[0] : bounds[-1]], bounds - bounds[0])
            suggestions.append(in_pieces(rows, weights[first:end], False, self._spellings))
        return suggestions
