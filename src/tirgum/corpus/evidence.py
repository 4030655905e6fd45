"""How much two runs of rows look like translations of each other, by their words and lengths.

Everything is learnt from pairs that are taken on trust, so no dictionary or language is built in.
Scores are log odds against unrelated text: above 0 speaks for a pair, below 0 against it.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Shape = tuple[int, int]  # numbers of left and of right rows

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


class _Cooccurrences(NamedTuple):
    """Each time that a left and a right word stand in one pair. Tuples go by side."""

    slots: tuple[
        Ints, Ints
    ]  # [co-occurrence]: which word of which pair, as its place among the bags
    couple: Ints  # [co-occurrence]: which two words
    words: tuple[Ints, Ints]  # [couple]: its word


def _cooccurrences(left: csr_array, right: csr_array) -> _Cooccurrences:
    numbered = csr_array((np.arange(left.nnz), left.indices, left.indptr), shape=left.shape)
    met = numbered[right.tocoo().row]
    right_slot = np.repeat(np.arange(right.nnz), np.diff(met.indptr))
    width = max(right.shape[1], 1)
    keys = met.indices.astype(np.int64) * width + right.indices[right_slot]
    # This is np.unique's inverse, but faster: sorting values beats sorting places.
    keys, order = np.divmod(np.sort(keys * len(keys) + np.arange(len(keys))), max(len(keys), 1))
    is_new = np.diff(keys, prepend=-1) != 0
    slots = met.data[order], right_slot[order]
    return _Cooccurrences(slots, np.cumsum(is_new) - 1, np.divmod(keys[is_new], width))


def _learn_odds(
    cooccurrences: _Cooccurrences, side: int, size: int, background: Floats
) -> csr_array:
    """[word of `side`, one of the `size` other words]: Model 1's probability over its own."""
    slot, couple = cooccurrences.slots[side], cooccurrences.couple
    word, given = cooccurrences.words[side], cooccurrences.words[1 - side]
    probability = np.ones(len(word))
    for _ in range(_EM_ROUNDS):
        total = np.bincount(slot, probability[couple])
        counts = probability * np.bincount(couple, (1 / np.where(total, total, 1))[slot])
        probability = counts / np.bincount(given, counts)[given]

    # Words that met only once are left out, or a wrong pair would vouch for itself.
    kept = (np.bincount(couple) > 1) & (probability > _MIN_PROBABILITY)
    odds = probability[kept] / background[word[kept]]
    return csr_array((odds, (word[kept], given[kept])), shape=(len(background), size))


def window_sums(values: Floats, size: int) -> Floats:
    """Sums of each `size` neighbours along the first axis."""
    sums = values[size - 1 :]
    for back in range(1, size):
        sums = sums + values[size - 1 - back : -back]
    return sums


class _Bags(NamedTuple):
    words: Ints  # those that any of the texts has
    has: csr_array  # [text, place in `words`]

    @classmethod
    def of(cls, bags: csr_array) -> Self:
        words, places = np.unique(bags.indices, return_inverse=True)
        shape = bags.shape[0], len(words)
        return cls(words, csr_array((bags.data, places, bags.indptr), shape=shape))


def _word_scores(
    source: _Bags, target: _Bags, odds: csr_array, sizes: set[int]
) -> dict[int, Floats]:
    """For each size, [target row, i]: how well the source rows from i on explain the target row."""
    support = source.has @ odds[target.words][:, source.words].toarray().T
    lengths = np.diff(source.has.indptr).astype(float)
    scores = {}
    for size in sizes:
        count = window_sums(lengths, size)[:, None]
        mean_odds = np.where(count > 0, window_sums(support, size) / np.maximum(count, 1), 1)
        scores[size] = target.has @ np.log1p(_TRANSLATED_SHARE * (mean_odds - 1)).T
    return scores


def _lengths(texts: Sequence[str]) -> Floats:
    return np.array([len(text) for text in texts], dtype=float)


class WordEvidence:
    def __init__(self, left: Sequence[str], right: Sequence[str]) -> None:
        self._left, self._right = _Vocabulary(left), _Vocabulary(right)
        bags = self._left.bags(left), self._right.bags(right)
        cooccurrences = _cooccurrences(*bags)
        self._forward = _learn_odds(cooccurrences, 1, bags[0].shape[1], self._right.probability)
        self._backward = _learn_odds(cooccurrences, 0, bags[1].shape[1], self._left.probability)

    def scores(
        self, left: Sequence[str], right: Sequence[str], shapes: Sequence[Shape]
    ) -> dict[Shape, Floats]:
        one, other = _Bags.of(self._left.bags(left)), _Bags.of(self._right.bags(right))
        forward = _word_scores(one, other, self._forward, {m for m, _ in shapes})
        backward = _word_scores(other, one, self._backward, {n for _, n in shapes})
        return {
            (m, n): (window_sums(forward[m], n).T + window_sums(backward[n], m)) / 2
            for m, n in shapes
        }


class Evidence:
    def __init__(self, left: Sequence[str], right: Sequence[str]) -> None:
        """Learn from line-aligned tokens, of which most pairs are right."""
        self._words = WordEvidence(left, right)
        left_lengths, right_lengths = _lengths(left), _lengths(right)
        self._ratio = (right_lengths.sum() + 1) / (left_lengths.sum() + 1)
        # As in Gale and Church's model, variance grows with length. 1 is a prior for tiny corpora.
        self._variance = np.append(self._length_error(left_lengths, right_lengths), 1).mean()

    def _length_error(self, left: Floats, right: Floats) -> Floats:
        expected = self._ratio * left
        return np.asarray((right - expected) ** 2 / ((right + expected) / 2 + 1))

    def scores(
        self, left: Sequence[str], right: Sequence[str], shapes: Sequence[Shape]
    ) -> dict[Shape, Floats]:
        """For each shape (m, n), [i, j]: the score of left[i:i+m] with right[j:j+n]."""
        left_lengths, right_lengths = _lengths(left), _lengths(right)
        scores = self._words.scores(left, right, shapes)
        for m, n in shapes:
            error = self._length_error(
                window_sums(left_lengths, m)[:, None], window_sums(right_lengths, n)[None, :]
            )
            scores[m, n] -= (_LENGTH_TAIL + 1) / 2 * np.log1p(error / self._variance / _LENGTH_TAIL)
        return scores
