"""What the CRF and the networks share: they score each character's tags, a batch at a time."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any, Self

import numpy as np

from tirgum.segment.labels import labels_path, read_labels
from tirgum.segment.marks import Analysis
from tirgum.segment.roles import StemFinder
from tirgum.segment.segmenter import Segmenter, spelling_of
from tirgum.segment.tags import Floats, best_tags, to_pieces

_BATCH = 4096  # characters; larger batches fall out of the processor's cache


class Tagger(Segmenter):
    """Learns from labelled words. Its model has the fields `tags` and `roles`."""

    def __init__(self, model: Mapping[str, Any]) -> None:
        super().__init__(model)
        self.tags: str = model["tags"]
        self.transitions: Floats = np.zeros((len(self.tags),) * 2)  # (earlier tag, later tag)
        self._stems = StemFinder(model["roles"])

    @classmethod
    def learn(cls, settings: Mapping[str, Any], lines: Iterable[str]) -> Self:
        return cls.from_labels(read_labels(labels_path(settings), spelling_of(settings)), settings)

    @classmethod
    @abstractmethod
    def from_labels(cls, labels: Sequence[Analysis], settings: Mapping[str, Any]) -> Self:
        """Learn with a value in `settings` for each of the class's."""

    @abstractmethod
    def tag_scores(self, words: Sequence[str]) -> Floats:
        """(words, characters, tags), for words of one length."""

    def analyse(self, word: str) -> Analysis:
        return self._analyse_batch([word])[0]

    def analyse_all(self, words: Sequence[str]) -> list[Analysis]:
        analyses: dict[str, Analysis] = {}
        for length, group in groupby(sorted(words, key=len), len):
            alike, size = list(group), _BATCH // length + 1
            for start in range(0, len(alike), size):
                batch = alike[start : start + size]
                analyses.update(zip(batch, self._analyse_batch(batch), strict=True))
        return [analyses[word] for word in words]

    def _analyse_batch(self, words: Sequence[str]) -> list[Analysis]:
        tags = best_tags(
            words, self.tag_scores(words), self.transitions, self.tags, self.spelling.can_cut
        )
        return list(map(self._stems.analyse, map(to_pieces, words, tags)))


def checked_weights(values: Any, *shape: int) -> Floats:
    """Stored weights as an array. `load_segmenter` reports a ValueError as damage."""
    weights = np.asarray(values, dtype=float)
    if weights.shape != shape:
        raise ValueError(f"weights have the shape {weights.shape}, not {shape}")
    if not np.isfinite(weights).all():
        raise ValueError("a weight is not a finite number")
    return weights
