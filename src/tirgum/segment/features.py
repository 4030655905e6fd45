"""The segmentation paper's character features. Each is the text under a span of the window."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

Span = tuple[int, int]  # its first and last character, counted from the one being tagged

_PADDING = "_"


@cache
def feature_spans(window: int) -> tuple[Span, ...]:
    """Section 5.1: characters, bigrams, and the left, right and two-sided contexts."""
    characters = {(offset, offset) for offset in range(-window, window + 1)}
    bigrams = {(offset, offset + 1) for offset in range(-window, window)}
    sizes = range(1, window + 1)
    contexts = {span for size in sizes for span in ((-size, 0), (0, size), (-size, size))}
    return tuple(sorted(characters | bigrams | contexts))


@lru_cache(maxsize=64)
def _plan(
    spans: tuple[Span, ...], length: int
) -> tuple[str, Callable[[str], Sequence[str]], NDArray[np.intp]]:
    """For words of one length: the padding, a getter of the stretches, and their places."""
    reach = max(abs(offset) for span in spans for offset in span)
    stretches: dict[tuple[int, int], int] = {}
    places = [
        [
            stretches.setdefault((at + first, at + last + 1), len(stretches))
            for at in range(reach, reach + length)
        ]
        for first, last in spans
    ]
    getter = itemgetter(*(slice(*stretch) for stretch in stretches))
    return _PADDING * reach, getter, np.array(places)


def read_texts(word: str, spans: tuple[Span, ...]) -> tuple[Sequence[str], NDArray[np.intp]]:
    """The texts under the spans, and (spans, characters) indices into them.

    Neighbouring characters see the same stretches, so each is cut out and looked up only once.
    """
    padding, getter, places = _plan(spans, len(word))
    return getter(padding + word + padding), places


def attributes(word: str, window: int) -> list[list[str]]:
    """For each character, the text under each span, after the span's number."""
    texts, places = read_texts(word, feature_spans(window))
    return [
        [f"{span}={texts[place]}" for span, place in enumerate(column)]
        for column in places.T.tolist()
    ]
