"""Finding the weights of a CRF's features for many words at once.

A dictionary would need some 130 look-ups a word. This is a trie of the features' texts, with a
sorted array for each depth, so NumPy follows it from every character of a batch together.
"""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from tirgum.segment.features import PADDING, Span

Numbers = NDArray[np.int64]

_CODE_BITS = 21  # of a code point; a node's key is its parent's number and then its character
_UNSEEN = np.array([np.iinfo(np.int64).max])  # the last node at each depth


class SpanIndex:
    """Numbers the texts under each span as rows of one table; `known_rows` are those given."""

    def __init__(self, spans: Sequence[Span], texts: Sequence[Collection[str]]) -> None:
        self._firsts, lasts = np.array(spans).T
        self._lengths = lasts - self._firsts + 1
        self._reach = int(np.abs(spans).max())
        lengths = self._lengths.tolist()
        if any(n < 1 or set(map(len, each)) - {n} for each, n in zip(texts, lengths, strict=True)):
            raise ValueError("a feature's text is not as long as its span")
        codes = [_code_points(each, length) for each, length in zip(texts, lengths, strict=True)]
        nodes = [np.zeros(len(each), np.int64) for each in texts]
        self._levels: list[Numbers] = []
        for depth in range(max(lengths)):
            keys = {
                span: nodes[span] << _CODE_BITS | codes[span][:, depth]
                for span in np.flatnonzero(self._lengths > depth).tolist()
            }
            level, places = np.unique(
                np.concatenate([*keys.values(), _UNSEEN]), return_inverse=True
            )
            self._levels.append(level)
            for span, own in keys.items():
                nodes[span], places = places[: len(own)], places[len(own) :]
        sizes = np.array([len(self._levels[length - 1]) for length in lengths])
        self._starts = sizes.cumsum() - sizes
        self.size = int(sizes.sum())
        self.known_rows = np.concatenate(list(map(np.add, self._starts, nodes)))

    def rows(self, words: Sequence[str]) -> Numbers:
        """(spans, characters, words), for words of one length."""
        padding, length = PADDING * self._reach, len(words[0])
        width = length + 2 * self._reach
        codes = _code_points([padding + word + padding for word in words], width).T
        # (depths, width, words): the node of the text that starts at each place
        nodes = np.zeros((len(self._levels) + 1, *codes.shape), np.int64)
        for depth, level in enumerate(self._levels):
            keys = nodes[depth, : width - depth] << _CODE_BITS | codes[depth:]
            found = level.searchsorted(keys)
            nodes[depth + 1, : width - depth] = np.where(
                level[found] == keys, found, len(level) - 1
            )
        places = (self._reach + self._firsts)[:, None] + np.arange(length)
        rows: Numbers = nodes[self._lengths[:, None], places] + self._starts[:, None, None]
        return rows


def _code_points(texts: Collection[str], length: int) -> NDArray[np.uint32]:
    return np.frombuffer("".join(texts).encode("utf-32-le"), "<u4").reshape(len(texts), length)
