"""Suggestions from a translation memory: the translations of the most similar training sentences.

After Zhang et al. (2018), a piece is trusted as far as the word that it renders is in the new
sentence too, and among the same neighbours.
"""

import numpy as np
from scipy.sparse import csr_array

from tirgum.hybrid.model import UNLINKED, Memory
from tirgum.hybrid.pieces import END, START
from tirgum.hybrid.suggestions.suggester import SUGGESTED
from tirgum.support.arrays import Array, Ragged, encode, numbering, numbers_in, row_of_each_item
from tirgum.support.jit import kernel

NEIGHBOURS = 24
_MOST_SENTENCES = 2000  # a term that is in more says little, and slows the search
_UNLINKED_TRUST, _ABSENT_TRUST, _CONTEXT_GAIN = 0.4, 0.1, 2.0


def _terms(sentences: Ragged) -> tuple[Array, Array]:
    """The sentence and the key of every word and every pair of neighbouring words."""
    rows, words = row_of_each_item(sentences.offsets), sentences.items.astype(np.int64) + 1
    paired = np.flatnonzero(rows[:-1] == rows[1:])
    return np.append(rows, rows[paired]), np.append(words, words[paired] << 32 | words[paired + 1])


@kernel
def _find(tokens: Array, old: Array, link: int) -> tuple[int, float]:
    """The best place of an old sentence's word in the new one, and the trust that it earns."""
    place, trust = -1, _ABSENT_TRUST
    for at in range(len(tokens)):
        if tokens[at] == old[link]:
            earned = 1.0
            for side in (-1, 1):
                inside = 0 <= at + side < len(tokens) and 0 <= link + side < len(old)
                if inside and tokens[at + side] == old[link + side]:
                    earned *= _CONTEXT_GAIN
            if earned > trust:
                place, trust = at, earned
    return place, trust


@kernel
def _recall(
    tokens: Array, sources: Ragged, targets: Ragged, links: Array, pairs: Array, weights: Array
) -> Array:
    size = (targets.offsets[pairs + 1] - targets.offsets[pairs] + 2).sum()
    suggested, at = np.zeros(size, SUGGESTED), 0
    for number, pair in enumerate(pairs):
        old = sources.items[sources.offsets[pair] : sources.offsets[pair + 1]]
        first, end = targets.offsets[pair], targets.offsets[pair + 1]
        row = suggested[at : at + end - first + 2]
        row["weight"][1:] = weights[number] * _UNLINKED_TRUST
        row[0].piece, row[-1].piece = START, END
        for there in range(first, end):
            one = row[1 + there - first]
            one.piece = targets.items[there]
            if links[there] != UNLINKED:
                place, trust = _find(tokens, old, links[there])
                one.start, one.end, one.weight = max(place, 0), place + 1, weights[number] * trust
        at += len(row)
    return suggested


class MemorySuggester:
    def __init__(self, memory: Memory) -> None:
        self._memory, self._numbers = memory, numbering(memory.source_words)
        self._keys = np.unique(_terms(memory.sources)[1])
        held = self._holdings(memory.sources)
        counts = held.sum(axis=0)
        self._rarities = np.log((1 + held.shape[0]) / (0.5 + counts)) * (counts <= _MOST_SENTENCES)
        self._index = self._vectors(held).T.tocsr()

    def _holdings(self, sentences: Ragged) -> csr_array:
        """Which sentence holds which term. The last column is for those that are new."""
        rows, keys = _terms(sentences)
        columns = np.searchsorted(self._keys, keys)
        columns[np.append(self._keys, -1)[columns] != keys] = len(self._keys)
        shape = len(sentences.offsets) - 1, len(self._keys) + 1
        return csr_array((np.ones(len(rows), np.float32), (rows, columns)), shape).sign()

    def _vectors(self, held: csr_array) -> csr_array:
        vectors = held.multiply(self._rarities).tocsr()
        vectors.eliminate_zeros()
        vectors.data /= np.sqrt(vectors.power(2).sum(axis=1))[row_of_each_item(vectors.indptr)]
        return vectors

    def suggest(self, lines: list[str]) -> list[Array]:
        memory, (words, (tokens, offsets)) = self._memory, encode(lines)
        numbers = numbers_in(self._numbers, words)
        sentences = Ragged(numbers[tokens], offsets)
        cosines = self._vectors(self._holdings(sentences)) @ self._index
        suggestions = []
        for row in range(len(lines)):
            span = slice(*cosines.indptr[row : row + 2])
            pairs, similar = cosines.indices[span].astype(np.int64), cosines.data[span]
            if len(pairs) > NEIGHBOURS:
                nearest = np.argpartition(-similar, NEIGHBOURS)[:NEIGHBOURS]
                pairs, similar = pairs[nearest], similar[nearest]
            new = sentences.items[offsets[row] : offsets[row + 1]]
            suggestions.append(
                _recall(new, memory.sources, memory.targets, memory.links, pairs, 2 * similar**2)
            )
        return suggestions
