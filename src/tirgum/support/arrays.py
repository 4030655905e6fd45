"""Text as arrays of word numbers."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

HASH_MULTIPLIER = 0x2545F4914F6CDD1D  # odd, and spreads low bits into high ones


class Ragged(NamedTuple):
    """Rows of different lengths: row r is items[offsets[r] : offsets[r + 1]]."""

    items: Array
    offsets: Array  # int64 [rows + 1]


class Text(NamedTuple):
    words: list[str]  # the vocabulary, in order of first use
    rows: Ragged  # int32 word numbers, a row for each sentence or phrase


def offsets_of(lengths: Array | Sequence[int]) -> Array:
    offsets = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=offsets[1:])
    return offsets


def ranges(starts: Array, lengths: Array) -> Ragged:
    """Rows that count up: row r is starts[r], starts[r] + 1, ... for lengths[r] items."""
    offsets = offsets_of(lengths)
    return Ragged(np.arange(offsets[-1]) + np.repeat(starts - offsets[:-1], lengths), offsets)


def take_spans(items: Array, starts: Array, lengths: Array) -> Ragged:
    positions, offsets = ranges(starts, lengths)
    return Ragged(items[positions], offsets)


def take_rows(rows: Ragged, chosen: Array) -> Ragged:
    starts = rows.offsets[chosen]
    return take_spans(rows.items, starts, rows.offsets[chosen + 1] - starts)


def row_of_each_item(offsets: Array) -> Array:
    return np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))


def numbering(words: Iterable[str]) -> dict[str, int]:
    return {word: number for number, word in enumerate(words)}


def numbers_in(known: Mapping[str, int], words: Iterable[str]) -> Array:
    """All unknown words get the first number that is free."""
    return np.array([known.get(word, len(known)) for word in words], np.int64)


def encode(lines: Iterable[str]) -> Text:
    sentences = [line.split() for line in lines]
    numbers = numbering(dict.fromkeys(chain.from_iterable(sentences)))
    items = np.fromiter(map(numbers.__getitem__, chain.from_iterable(sentences)), np.int32)
    return Text(list(numbers), Ragged(items, offsets_of([len(words) for words in sentences])))


def spell(words: Array, rows: Ragged) -> list[str]:
    """The inverse of `encode`, with the vocabulary as an array of objects."""
    tokens = words[rows.items].tolist()
    return [" ".join(tokens[start:end]) for start, end in pairwise(rows.offsets.tolist())]
