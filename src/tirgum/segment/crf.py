"""Morphological segmentation by a character CRF, with the segmentation paper's features.

CRFsuite trains it. The weights are then kept as plain numbers and decoded here, because CRFsuite
reads its own model files unchecked and cannot be told where a cut is impossible.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

import numpy as np

from tirgum.segment.labels import labels_path, read_labels
from tirgum.segment.marks import Analysis
from tirgum.segment.roles import ROLES_SCHEMA, StemFinder, count_roles
from tirgum.segment.segmenter import Segmenter, record
from tirgum.segment.tags import BEGIN, FINAL, MAY_FOLLOW, TAGS, to_pieces, to_tags
from tirgum.segment.words import can_cut

Span = tuple[int, int]  # a feature's first and last character, counted from the one being tagged

_PADDING = "_"
_OFFSET = {"type": "integer", "minimum": -100, "maximum": 100}
_ROW = {"type": "array", "items": {"type": "number"}, "minItems": 3, "maxItems": 3}


def feature_spans(window: int) -> list[Span]:
    """Section 5.1: characters, bigrams, and the left, right and two-sided contexts."""
    characters = {(offset, offset) for offset in range(-window, window + 1)}
    bigrams = {(offset, offset + 1) for offset in range(-window, window)}
    sizes = range(1, window + 1)
    contexts = {span for size in sizes for span in ((-size, 0), (0, size), (-size, size))}
    return sorted(characters | bigrams | contexts)


def _pad(word: str, reach: int) -> str:
    return _PADDING * reach + word + _PADDING * reach


def attributes(word: str, window: int) -> list[list[str]]:
    """For each character, the text under each span, after the span's number."""
    padded, spans = _pad(word, window), list(enumerate(feature_spans(window)))
    return [
        [f"{number}={padded[at + first : at + last + 1]}" for number, (first, last) in spans]
        for at in range(window, window + len(word))
    ]


def fit(labels: Sequence[Analysis], window: int, c: float) -> Any:
    """Train a `sklearn_crfsuite.CRF`. The paper's C weighs the penalty as |w|² / 2C."""
    from sklearn_crfsuite import CRF

    crf = CRF(algorithm="lbfgs", c1=0, c2=1 / (2 * c), all_possible_transitions=True)
    words = [attributes(label.word, window) for label in labels]
    return crf.fit(words, [list(to_tags(label.pieces)) for label in labels])


class CrfSegmenter(Segmenter):
    method = "crf"
    defaults = {"labels": None, "window": 5, "c": 1.5}
    model_schema = record(
        tags={"const": TAGS},
        transitions={"type": "array", "items": _ROW, "minItems": 3, "maxItems": 3},
        # The weights are checked as one array, since a schema takes seconds over so many.
        features={
            "type": "array",
            "items": record(first=_OFFSET, last=_OFFSET, weights={"type": "object"}),
            "minItems": 1,
        },
        roles=ROLES_SCHEMA,
    )

    def __init__(self, model: Mapping[str, Any]) -> None:
        super().__init__(model)
        rows = [[0.0] * len(TAGS)]  # row 0 is for text that training never saw
        self._slices: list[tuple[int, int, dict[str, int]]] = []  # start, stop, row of each text
        for feature in model["features"]:
            row_of = {text: row for row, text in enumerate(feature["weights"], len(rows))}
            self._slices.append((int(feature["first"]), int(feature["last"]) + 1, row_of))
            rows += feature["weights"].values()
        self._reach = max(max(-start, stop - 1, 0) for start, stop, _ in self._slices)
        self._weights = np.array(rows, dtype=float)  # (rows, tags)
        transitions = np.array(model["transitions"], dtype=float)  # (earlier tag, later tag)
        if not (np.isfinite(self._weights).all() and np.isfinite(transitions).all()):
            raise ValueError("a weight is not a finite number")
        self._arcs = [
            [
                (earlier, float(transitions[earlier, later]))
                for earlier in map(TAGS.index, MAY_FOLLOW[tag])
            ]
            for later, tag in enumerate(TAGS)
        ]
        self._stems = StemFinder(model["roles"])

    @classmethod
    def learn(cls, settings: Mapping[str, Any], lines: Iterable[str]) -> Self:
        labels = read_labels(labels_path(settings))
        return cls.from_labels(labels, settings["window"], settings["c"])

    @classmethod
    def from_labels(cls, labels: Sequence[Analysis], window: int, c: float) -> Self:
        crf = fit(labels, window, c)
        features: list[dict[str, Any]] = [
            {"first": first, "last": last, "weights": {}} for first, last in feature_spans(window)
        ]
        for (attribute, tag), weight in crf.state_features_.items():
            number, text = attribute.split("=")
            row = features[int(number)]["weights"].setdefault(text, [0] * len(TAGS))
            row[TAGS.index(tag)] = weight
        moves = crf.transition_features_
        return cls(
            {
                "tags": TAGS,
                "transitions": [[moves.get((one, two), 0) for two in TAGS] for one in TAGS],
                "features": features,
                "roles": count_roles(labels),
            }
        )

    def analyse(self, word: str) -> Analysis:
        return self._stems.analyse(to_pieces(word, self._best_tags(word)))

    def _tag_scores(self, word: str) -> list[list[float]]:
        """(characters, tags): the summed weights of each character's features."""
        padded = _pad(word, self._reach)
        rows = [
            row_of.get(padded[at + start : at + stop], 0)
            for at in range(self._reach, self._reach + len(word))
            for start, stop, row_of in self._slices
        ]
        weights = self._weights.take(rows, axis=0).reshape(len(word), -1, len(TAGS))
        scores: list[list[float]] = weights.sum(axis=1).tolist()
        return scores

    def _best_tags(self, word: str) -> str:
        """Viterbi over the well-formed tag sequences that cut only where a word may be cut."""
        scores = self._tag_scores(word)
        begin = TAGS.index(BEGIN)
        paths = [(0.0 if tag == BEGIN else -math.inf, tag) for tag in TAGS]
        for position in range(1, len(word)):
            extended = []
            for tag, score, arcs in zip(TAGS, scores[position], self._arcs, strict=True):
                best, best_path = -math.inf, ""
                for earlier, weight in arcs:
                    total, path = paths[earlier]
                    if total + weight > best:
                        best, best_path = total + weight, path
                extended.append((best + score, best_path + tag))
            if not can_cut(word, position):
                extended[begin] = (-math.inf, "")
            paths = extended
        return max(paths[TAGS.index(tag)] for tag in FINAL)[1]
