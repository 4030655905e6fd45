"""The segmentation paper's character features. Each is the text under a span of the window."""

from collections.abc import Sequence
from functools import cache
from itertools import repeat

import numpy as np
from numpy.typing import NDArray

Span = tuple[int, int]  # its first and last character, counted from the one being tagged

MAX_WINDOW = 100
WINDOW_SETTING = {"type": "integer", "minimum": 1, "maximum": MAX_WINDOW, "default": 5}

PADDING = "_"


@cache
def feature_spans(window: int, features: str = "full") -> tuple[Span, ...]:
    """Section 5.2's `characters`; `full` adds 5.1's bigrams and contexts on one side and both."""
    characters = {(offset, offset) for offset in range(-window, window + 1)}
    if features == "characters":
        return tuple(sorted(characters))
    bigrams = {(offset, offset + 1) for offset in range(-window, window)}
    sizes = range(1, window + 1)
    contexts = {span for size in sizes for span in ((-size, 0), (0, size), (-size, size))}
    return tuple(sorted(characters | bigrams | contexts))


def attributes(word: str, spans: Sequence[Span]) -> list[list[str]]:
    """For each character, the text under each span, after the span's number."""
    reach = max(abs(offset) for span in spans for offset in span)
    padded = PADDING * reach + word + PADDING * reach
    named = [(f"{number}=", first, last + 1) for number, (first, last) in enumerate(spans)]
    return [
        [name + padded[at + start : at + end] for name, start, end in named]
        for at in range(reach, reach + len(word))
    ]


def character_windows(words: Sequence[str], window: int, alphabet: str) -> NDArray[np.intp]:
    """The paper's Table 3 as (all the words' characters, window) places in `alphabet`.

    The alphabet starts with the padding, which also stands for a character that it lacks.
    """
    padding = PADDING * window
    text = padding + padding.join(words) + padding
    places = {character: place for place, character in enumerate(alphabet)}
    numbers = np.fromiter(map(places.get, text, repeat(0)), np.intp, len(text))
    word_numbers = np.repeat(np.arange(len(words)), [len(word) for word in words])
    starts = np.arange(len(word_numbers)) + window * word_numbers
    return numbers[starts[:, None] + np.arange(2 * window + 1)]
