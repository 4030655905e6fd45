"""Morphological segmentation by a character CRF, with the segmentation paper's features.

CRFsuite trains it. The weights are then kept as plain numbers and decoded here, because CRFsuite
reads its own model files unchecked and cannot be told where a cut is impossible.
"""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import numpy as np

from tirgum.errors import TirgumError
from tirgum.segment.features import MAX_WINDOW, WINDOW_SETTING, attributes, feature_spans
from tirgum.segment.marks import Analysis
from tirgum.segment.roles import ROLES_SCHEMA, count_roles
from tirgum.segment.segmenter import record
from tirgum.segment.span_index import SpanIndex
from tirgum.segment.tagger import Tagger, checked_weights
from tirgum.segment.tags import TAGS_SETTING, Floats, to_tags

_DECIMALS = 4  # of a stored weight
_WEIGHT = re.compile(r"^  \(\d\) (\S+) --> (\w): (\S+)$", re.MULTILINE)
_OFFSET = {"type": "integer", "minimum": -MAX_WINDOW, "maximum": MAX_WINDOW}


def _check_room(path: Path) -> None:
    """CRFsuite ignores a failed write, and then crashes on the file. Ours would fail as well."""
    size = path.stat().st_size
    try:
        with path.open("ab") as stream:
            stream.write(bytes(1 << 16))
    except OSError as error:
        raise TirgumError(
            f"{path}: could not be written: {error.strerror}; TMPDIR can name another folder"
        ) from None
    os.truncate(path, size)


def fit(labels: Sequence[Analysis], settings: Mapping[str, Any]) -> Any:
    """Train a `sklearn_crfsuite.CRF`. The paper's C weighs the penalty as |w|² / 2C."""
    from sklearn_crfsuite import CRF

    crf = CRF(
        algorithm="lbfgs",
        c1=0,
        c2=1 / (2 * settings["c"]),
        max_iterations=settings["iterations"],
        all_possible_transitions=True,
    )
    spans = feature_spans(settings["window"], settings["features"])
    words = (attributes(label.word, spans) for label in labels)
    crf.fit(words, [list(to_tags(label.pieces, settings["tags"])) for label in labels])
    _check_room(Path(crf.modelfile.name))
    return crf


def learnt_weights(crf: Any) -> list[tuple[str, str, str]]:
    """Each weight, after its attribute or earlier tag and then its tag.

    The library's own reader of this listing takes a third as long as the training.
    """
    with TemporaryDirectory() as folder:
        listing = Path(folder, "weights")
        listing.touch()
        try:
            crf.tagger_.dump(str(listing))
        finally:
            _check_room(listing)
        return _WEIGHT.findall(listing.read_text(encoding="utf-8"))


class CrfSegmenter(Tagger):
    method = "crf"
    settings = {
        "labels": {"type": ["string", "null"], "default": None},
        "tags": TAGS_SETTING,
        "features": {"enum": ["full", "characters"], "default": "full"},
        "window": WINDOW_SETTING,
        "c": {"type": "number", "exclusiveMinimum": 0, "default": 1.5},
        "iterations": {
            "type": ["integer", "null"],
            "minimum": 1,
            "maximum": 10**6,
            "default": None,
        },
    }
    model_schema = record(
        tags=TAGS_SETTING,
        transitions={"type": "array", "items": {"type": "array", "items": {"type": "number"}}},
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
        features, tags = model["features"], len(self.tags)
        spans = [(int(feature["first"]), int(feature["last"])) for feature in features]
        self._index = SpanIndex(spans, [feature["weights"] for feature in features])
        rows = [[0.0] * tags, *(row for feature in features for row in feature["weights"].values())]
        self._weights = np.zeros((self._index.size, tags))
        self._weights[self._index.known_rows] = checked_weights(rows, len(rows), tags)[1:]
        self.transitions = checked_weights(model["transitions"], tags, tags)

    @classmethod
    def from_labels(cls, labels: Sequence[Analysis], settings: Mapping[str, Any]) -> Self:
        crf, tags = fit(labels, settings), settings["tags"]
        features: list[dict[str, Any]] = [
            {"first": first, "last": last, "weights": {}}
            for first, last in feature_spans(settings["window"], settings["features"])
        ]
        transitions = [[0.0] * len(tags) for _ in tags]
        for source, tag, weight in learnt_weights(crf):
            number, is_attribute, text = source.partition("=")
            if is_attribute:
                row = features[int(number)]["weights"].setdefault(text, [0] * len(tags))
                row[tags.index(tag)] = round(float(weight), _DECIMALS)
            else:
                transitions[tags.index(source)][tags.index(tag)] = float(weight)
        return cls(
            {
                "tags": tags,
                "transitions": transitions,
                "features": features,
                "roles": count_roles(labels),
            }
        )

    def tag_scores(self, words: Sequence[str]) -> Floats:
        """The summed weights of each character's features."""
        scores: Floats = self._weights.take(self._index.rows(words), axis=0).sum(axis=0)
        return scores.swapaxes(0, 1)


SEGMENTER = CrfSegmenter
