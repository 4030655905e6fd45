"""Cutting each labelled word with a segmenter that never saw its label."""

import logging
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tirgum.segment.folds import Fold
from tirgum.segment.marks import Analysis
from tirgum.segment.methods import learn_segmenter, method_class
from tirgum.support.files import write_lines
from tirgum.text.language import Language

log = logging.getLogger(__name__)


def training_share(fold: Fold, percent: int) -> list[Analysis]:
    """A smaller share lies within a larger one. None is under two words, which a network needs."""
    words = list(dict.fromkeys(label.word for label in fold.train))
    kept = set(words[: max(2, len(words) * percent // 100)])
    return [label for label in fold.train if label.word in kept]


def cross_validate(
    entry: Mapping[str, Any],
    folds: Sequence[Fold],
    *,
    percent: int,
    extra_words: Sequence[str],
    lines: Sequence[str],
    language: Language,
) -> list[Analysis]:
    """A guess for each word, in order of spelling. The first fold takes unlabelled extra words."""
    tested = [{label.word for label in fold.test} for fold in folds]
    tested[0] |= set(extra_words).difference(*tested)
    if "labels" not in method_class(entry["method"]).settings:
        return learn_segmenter(entry, lines, language).analyse_all(sorted(set().union(*tested)))
    guesses: list[Analysis] = []
    with TemporaryDirectory() as folder:
        labels = Path(folder, "labels.txt")
        for number, (fold, words) in enumerate(zip(folds, tested, strict=True), 1):
            log.info("fold %d of %d", number, len(folds))
            write_lines(labels, map(str, training_share(fold, percent)))
            segmenter = learn_segmenter({**entry, "labels": str(labels)}, lines, language)
            guesses += segmenter.analyse_all(sorted(words))
    return sorted(guesses, key=lambda guess: guess.word)
