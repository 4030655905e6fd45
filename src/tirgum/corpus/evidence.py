"""How much two runs of rows look like translations of each other, by their words and lengths.

Everything is learnt from pairs that are taken on trust, so no dictionary or language is built in.
Scores are log odds against unrelated text: above 0 speaks for a pair, below 0 against it.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csc_array, csr_array

Floats = NDArray[np.float64]
Shape = tuple[int, int]  # numbers of English and of Tigrinya rows

_MIN_WORD_COUNT = 3  # a rarer word gives no evidence either way
_EM_ROUNDS = 4
_MIN_PROBABILITY = 1e-4
_TRANSLATED_SHARE = 0.5  # of a verse's words, taken to be explained by the other side
_LENGTH_TAIL = 30  # degrees of freedom of Student's t: a free translation is not ruled out


class _Vocabulary:
    def __init__(self, texts: Sequence[str]) -> None:
        counts = Counter(word for text in texts for word in dict.fromkeys(text.split()))
        kept = {word: count for word, count in counts.items() if count >= _MIN_WORD_COUNT}
        self._index = {word: index for index, word in enumerate(filter(_is_word, kept))}
        frequency = np.array([kept[word] for word in self._index], dtype=float)
        self.probability = frequency / frequency.sum()

    def bags(self, texts: Sequence[str]) -> csr_array:
        """[text, word]: 1 where the text has the word."""
        index = self._index
        bags = [sorted({index[word] for word in text.split() if word in index}) for text in texts]
        words = np.array([word for bag in bags for word in bag], dtype=np.int64)
        starts = np.cumsum([0, *map(len, bags)])
        return csr_array((np.ones(len(words)), words, starts), shape=(len(texts), len(index)))


def _is_word(token: str) -> bool:
    return any(map(str.isalnum, token))


def _learn_odds(source: csr_array, target: csr_array, background: Floats) -> csc_array:
    """[source word, target word]: IBM Model 1's probability over the target word's own."""
    # A link joins one target word in a pair (a slot) to one source word of that pair.
    pair_of_slot = target.tocoo().row
    links = source[pair_of_slot].tocoo()
    slot = links.row
    keys = links.col.astype(np.int64) * target.shape[1] + target.indices[slot]
    keys, entry, seen = np.unique(keys, return_inverse=True, return_counts=True)
    source_word, target_word = np.divmod(keys, max(target.shape[1], 1))

    probability = np.ones(len(keys))
    for _ in range(_EM_ROUNDS):
        weight = probability[entry]
        counts = np.bincount(entry, weight / np.bincount(slot, weight)[slot])
        probability = counts / np.bincount(source_word, counts)[source_word]

    # Words that met only once are left out, or a wrong pair would vouch for itself.
    kept = (seen > 1) & (probability > _MIN_PROBABILITY)
    odds = probability[kept] / background[target_word[kept]]
    shape = source.shape[1], target.shape[1]
    return csc_array((odds, (source_word[kept], target_word[kept])), shape=shape)


def window_sums(values: Floats, size: int) -> Floats:
    """Sums of each `size` neighbours along the first axis."""
    sums = values[size - 1 :]
    for back in range(1, size):
        sums = sums + values[size - 1 - back : -back]
    return sums


def _word_scores(
    source: csr_array, target: csr_array, odds: csc_array, sizes: set[int]
) -> dict[int, Floats]:
    """For each size, [target row, i]: how well the source rows from i on explain the target row."""
    words = np.unique(target.indices)
    support = (source @ odds[:, words]).toarray()
    lengths = np.diff(source.indptr).astype(float)
    bags = target[:, words]
    scores = {}
    for size in sizes:
        count = window_sums(lengths, size)[:, None]
        mean_odds = np.where(count > 0, window_sums(support, size) / np.maximum(count, 1), 1)
        scores[size] = bags @ np.log1p(_TRANSLATED_SHARE * (mean_odds - 1)).T
    return scores


def _lengths(texts: Sequence[str]) -> Floats:
    return np.array([len(text) for text in texts], dtype=float)


class Evidence:
    def __init__(self, english: Sequence[str], tigrinya: Sequence[str]) -> None:
        """Learn from line-aligned tokens, of which most pairs are right."""
        self._english, self._tigrinya = _Vocabulary(english), _Vocabulary(tigrinya)
        left, right = self._english.bags(english), self._tigrinya.bags(tigrinya)
        self._forward = _learn_odds(left, right, self._tigrinya.probability)
        self._backward = _learn_odds(right, left, self._english.probability)

        left_lengths, right_lengths = _lengths(english), _lengths(tigrinya)
        self._ratio = (right_lengths.sum() + 1) / (left_lengths.sum() + 1)
        # As in Gale and Church's model, variance grows with length. 1 is a prior for tiny corpora.
        self._variance = np.append(self._length_error(left_lengths, right_lengths), 1).mean()

    def _length_error(self, english: Floats, tigrinya: Floats) -> Floats:
        expected = self._ratio * english
        return np.asarray((tigrinya - expected) ** 2 / ((tigrinya + expected) / 2 + 1))

    def scores(
        self, english: Sequence[str], tigrinya: Sequence[str], shapes: Sequence[Shape]
    ) -> dict[Shape, Floats]:
        """For each shape (m, n), [i, j]: the score of english[i:i+m] with tigrinya[j:j+n]."""
        left, right = self._english.bags(english), self._tigrinya.bags(tigrinya)
        forward = _word_scores(left, right, self._forward, {m for m, _ in shapes})
        backward = _word_scores(right, left, self._backward, {n for _, n in shapes})
        left_lengths, right_lengths = _lengths(english), _lengths(tigrinya)
        scores = {}
        for m, n in shapes:
            words = window_sums(forward[m], n).T + window_sums(backward[n], m)
            error = self._length_error(
                window_sums(left_lengths, m)[:, None], window_sums(right_lengths, n)[None, :]
            )
            misfit = (_LENGTH_TAIL + 1) / 2 * np.log1p(error / self._variance / _LENGTH_TAIL)
            scores[m, n] = words / 2 - misfit
        return scores
