"""Morphological segmentation by a character CRF, with the segmentation paper's features.

CRFsuite trains it. The weights are then kept as plain numbers and decoded here, because CRFsuite
reads its own model files unchecked and cannot be told where a cut is impossible.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import cycle, repeat
from operator import itemgetter
from typing import Any, Self

import numpy as np

from tirgum.errors import TirgumError
from tirgum.segment.labels import labels_path, read_labels
from tirgum.segment.marks import Analysis
from tirgum.segment.roles import ROLES_SCHEMA, StemFinder, count_roles
from tirgum.segment.segmenter import Segmenter, record
from tirgum.segment.tags import BEGIN, FINAL, MAY_FOLLOW, TAGS, to_pieces, to_tags
from tirgum.segment.words import can_cut

Span = tuple[int, int]  # a feature's first and last character, counted from the one being tagged

MAX_WINDOW = 100

_DECIMALS = 4  # of a stored weight
_PADDING = "_"
_OFFSET = {"type": "integer", "minimum": -MAX_WINDOW, "maximum": MAX_WINDOW}
_ROW = {"type": "array", "items": {"type": "number"}, "minItems": 3, "maxItems": 3}


@cache
def feature_spans(window: int) -> tuple[Span, ...]:
    """Section 5.1: characters, bigrams, and the left, right and two-sided contexts."""
    characters = {(offset, offset) for offset in range(-window, window + 1)}
    bigrams = {(offset, offset + 1) for offset in range(-window, window)}
    sizes = range(1, window + 1)
    contexts = {span for size in sizes for span in ((-size, 0), (0, size), (-size, size))}
    return tuple(sorted(characters | bigrams | contexts))


@lru_cache(maxsize=64)
def _reader(spans: tuple[Span, ...], length: int) -> tuple[str, Callable[[str], Sequence[str]]]:
    """The padding for a word of this length, and a getter of all its features' texts at once."""
    reach = max(abs(offset) for span in spans for offset in span)
    places = range(reach, reach + length)
    slices = [slice(at + first, at + last + 1) for at in places for first, last in spans]
    return _PADDING * reach, itemgetter(*slices)


def _texts(word: str, spans: tuple[Span, ...]) -> Sequence[str]:
    """The text under each span, for the first character, then the second, and so on."""
    padding, read = _reader(spans, len(word))
    return read(padding + word + padding)


def attributes(word: str, window: int) -> list[list[str]]:
    """For each character, the text under each span, after the span's number."""
    spans = feature_spans(window)
    texts = iter(_texts(word, spans))
    return [[f"{number}={next(texts)}" for number in range(len(spans))] for _ in word]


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
            "minItems": 2,
        },
        roles=ROLES_SCHEMA,
    )

    def __init__(self, model: Mapping[str, Any]) -> None:
        super().__init__(model)
        rows = [[0.0] * len(TAGS)]  # row 0 is for text that training never saw
        self._rows: list[dict[str, int]] = []  # for each span, the row of each text
        for feature in model["features"]:
            self._rows.append({text: row for row, text in enumerate(feature["weights"], len(rows))})
            rows += feature["weights"].values()
        self._spans = tuple((int(one["first"]), int(one["last"])) for one in model["features"])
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
        if not 1 <= window <= MAX_WINDOW:
            raise TirgumError(f"a CRF's window must be from 1 to {MAX_WINDOW}, not {window}")
        crf = fit(labels, window, c)
        features: list[dict[str, Any]] = [
            {"first": first, "last": last, "weights": {}} for first, last in feature_spans(window)
        ]
        for (attribute, tag), weight in crf.state_features_.items():
            number, text = attribute.split("=")
            row = features[int(number)]["weights"].setdefault(text, [0] * len(TAGS))
            row[TAGS.index(tag)] = round(weight, _DECIMALS)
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
        texts = _texts(word, self._spans)
        rows = np.fromiter(map(dict.get, cycle(self._rows), texts, repeat(0)), np.intp)
        starts = np.arange(0, len(rows), len(self._spans))
        scores: list[list[float]] = np.add.reduceat(self._weights.take(rows, 0), starts).tolist()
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
