"""Files of labelled words: one word a line, in the papers' marked format."""

from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any

from tirgum.bundle import RESOURCES
from tirgum.errors import TirgumError
from tirgum.files import read_lines
from tirgum.segment.marks import Analysis, parse_marked
from tirgum.segment.words import can_cut, is_word
from tirgum.text.clean import clean

BUNDLED_LABELS = RESOURCES / "labels/words.txt"


def labels_path(settings: Mapping[str, Any]) -> Path:
    """The file that a segmenter's `labels` names, or else our model-labelled words."""
    return Path(settings["labels"]).expanduser() if settings.get("labels") else BUNDLED_LABELS


def read_labels(path: Path) -> list[Analysis]:
    """Read marked words, passing over blank lines and lines that start with `#`."""
    labels = [
        _parse_label(line, f"{path}, line {number}")
        for number, line in enumerate(map(clean, read_lines(path)), 1)
        if line and not line.startswith("#")
    ]
    if not labels:
        raise TirgumError(f"{path}: no labelled words; write one a line, as in `zI* seber +e`")
    return labels


def _parse_label(line: str, place: str) -> Analysis:
    label = parse_marked(line)
    if label is None:
        raise TirgumError(
            f"{place}: {line!r} is not one marked word; "
            "write any prefixes, one stem, then any suffixes, as in `zI* seber +e`"
        )
    if not is_word(label.word):
        raise TirgumError(
            f"{place}: the pieces join to {label.word!r}, which is not a Tigrinya word "
            "in the Latin spelling that `tirgum transliterate` gives"
        )
    if not all(can_cut(label.word, cut) for cut in accumulate(map(len, label.pieces[:-1]))):
        raise TirgumError(
            f"{place}: {line!r} is cut inside `sh`, before `W`, at a hyphen or after an apostrophe"
        )
    return label
