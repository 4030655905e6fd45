"""Morphological segmentation by a character CRF, with the segmentation paper's features.

CRFsuite trains it. The weights are then kept as plain numbers and decoded here, because CRFsuite
reads its own model files unchecked and cannot be told where a cut is impossible.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import repeat
from typing import Any, Self

import numpy as np

from tirgum.errors import TirgumError
from tirgum.segment.features import attributes, feature_spans, read_texts
from tirgum.segment.labels import labels_path, read_labels
from tirgum.segment.marks import Analysis
from tirgum.segment.roles import ROLES_SCHEMA, StemFinder, count_roles
from tirgum.segment.segmenter import Segmenter, count, record
from tirgum.segment.tags import TAGS, best_tags, to_pieces, to_tags

MAX_WINDOW = 100

_DECIMALS = 4  # of a stored weight
_OFFSET = {"type": "integer", "minimum": -MAX_WINDOW, "maximum": MAX_WINDOW}
_ROW = {"type": "array", "items": {"type": "number"}, "minItems": 3, "maxItems": 3}


def fit(labels: Sequence[Analysis], window: int, c: float) -> Any:
    """Train a `sklearn_crfsuite.CRF`. The paper's C weighs the penalty as |w|² / 2C."""
    from sklearn_crfsuite import CRF

    crf = CRF(algorithm="lbfgs", c1=0, c2=1 / (2 * c), all_possible_transitions=True)
    words = [attributes(label.word, window) for label in labels]
    return crf.fit(words, [list(to_tags(label.pieces)) for label in labels])


class CrfSegmenter(Segmenter):
    method = "crf"
    settings = {
        "labels": {"type": ["string", "null"], "default": None},
        "window": count(5),
        "c": {"type": "number", "exclusiveMinimum": 0, "default": 1.5},
    }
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
        features = model["features"]
        self._spans = tuple((int(feature["first"]), int(feature["last"])) for feature in features)
        texts = dict.fromkeys(text for feature in features for text in feature["weights"])
        self._ids = {text: number for number, text in enumerate(texts, 1)}  # 0 is unseen text
        # (text ids, spans): the row of `_weights` for that text under that span
        self._rows = np.zeros((len(texts) + 1, len(features)), np.int32)
        rows = [[0.0] * len(TAGS)]
        for span, feature in enumerate(features):
            ids = [self._ids[text] for text in feature["weights"]]
            self._rows[ids, span] = np.arange(len(rows), len(rows) + len(ids))
            rows += feature["weights"].values()
        self._columns = np.arange(len(features))[:, None]
        self._weights = np.array(rows, dtype=float)  # (rows, tags)
        transitions = np.array(model["transitions"], dtype=float)  # (earlier tag, later tag)
        if not (np.isfinite(self._weights).all() and np.isfinite(transitions).all()):
            raise ValueError("a weight is not a finite number")
        self._transitions = transitions.tolist()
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
        tags = best_tags(word, self._tag_scores(word), self._transitions)
        return self._stems.analyse(to_pieces(word, tags))

    def _tag_scores(self, word: str) -> list[list[float]]:
        """(characters, tags): the summed weights of each character's features."""
        texts, places = read_texts(word, self._spans)
        ids = np.fromiter(map(self._ids.get, texts, repeat(0)), np.intp)
        rows = self._rows[ids.take(places), self._columns]
        scores: list[list[float]] = self._weights.take(rows, axis=0).sum(axis=0).tolist()
        return scores


SEGMENTER = CrfSegmenter
