"""The networks' settings: the paper's choices, and the ranges that it searched."""

from collections.abc import Mapping
from typing import Any

from tirgum.segment.features import WINDOW_SETTING
from tirgum.segment.segmenter import count
from tirgum.segment.tags import TAGS_SETTING

# Section 5.1. It leaves out the hidden size of 32 that Table 5 then reports.
CHOICES: dict[str, list[int] | list[str]] = {
    "embedding": [50, 60, 100, 150, 200, 250],
    "hidden": [64, 128, 256],
    "batch": [16, 32, 64, 128, 256],
    "optimizer": ["sgd", "adadelta", "adam", "rmsprop"],
}
DROPOUTS = ("embedding_dropout", "output_dropout")
MAX_SEARCHED_DROPOUT = 0.6

# The choices of Table 5, then the dropouts, of which the paper gives only those for BIO.
_CHOSEN = {
    "BIE": (150, 32, 32, "adam", 0.3, 0.5),
    "BIES": (150, 32, 32, "adam", 0.3, 0.5),
    "BIO": (150, 128, 256, "adam", 0.07, 0.5),
    "BIOES": (250, 128, 256, "rmsprop", 0.3, 0.5),
}

_SIZE = {"type": ["integer", "null"], "minimum": 1, "maximum": 4096, "default": None}
_DROPOUT = {"type": ["number", "null"], "minimum": 0, "exclusiveMaximum": 1, "default": None}
SETTINGS: dict[str, Mapping[str, Any]] = {
    "labels": {"type": ["string", "null"], "default": None},
    "tags": TAGS_SETTING,
    "window": WINDOW_SETTING,
    "embedding": _SIZE,
    "hidden": _SIZE,
    "batch": _SIZE,
    "optimizer": {"enum": [*CHOICES["optimizer"], None], "default": None},
    **dict.fromkeys(DROPOUTS, _DROPOUT),
    "epochs": count(100),
    "patience": count(15),
    "trials": count(0, minimum=0),
    "seed": count(1, minimum=0) | {"maximum": 2**32 - 1},
}


def with_papers_choices(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Take the tag scheme's value wherever a setting is null."""
    choices = dict(zip([*CHOICES, *DROPOUTS], _CHOSEN[settings["tags"]], strict=True))
    return choices | {name: value for name, value in settings.items() if value is not None}
