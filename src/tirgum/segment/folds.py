"""Seeded divisions of labelled words, with no word on both sides."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from tirgum.errors import TirgumError
from tirgum.segment.marks import Analysis


class Fold(NamedTuple):
    train: list[Analysis]  # in random order, so its start is a fair sample
    test: list[Analysis]


def make_folds(labels: Sequence[Analysis], count: int = 10, seed: int = 1) -> list[Fold]:
    """Each label is tested once. A word that is listed twice stays in one fold."""
    words = sorted({label.word for label in labels})
    if len(words) < count:
        raise TirgumError(f"{count} folds need as many different words, but there are {len(words)}")
    random.Random(seed).shuffle(words)
    places = {word: place for place, word in enumerate(words)}
    placed = sorted((places[label.word], str(label), label) for label in labels)
    return [
        Fold(
            train=[label for place, _, label in placed if place % count != fold],
            test=[label for place, _, label in placed if place % count == fold],
        )
        for fold in range(count)
    ]
