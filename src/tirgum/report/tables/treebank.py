"""Schemes scored against people's analyses, with intervals from resampling the words."""

from collections.abc import Iterator, Mapping, Sequence, Set

import numpy as np
import pandas as pd

from tirgum.metrics.bootstrap import RESAMPLES, SEED
from tirgum.report.tables.table import Cell, Column, Table
from tirgum.segment.conventions import unshared_cuts
from tirgum.segment.evaluate import Counts, boundary_scores, count_cuts, cuts
from tirgum.segment.marks import Analysis

_MEASURES = ("Precision", "Recall", "F1", "Word accuracy")  # in the order of Scores
_COLUMNS = [
    *(Column("Conventions"), Column("Words"), Column("Count", 0), Column("Scheme")),
    *(column for name in _MEASURES for column in (Column(name, 1), Column(f"{name} 95%"))),
]
_NOTES = [
    "Percentages, over the boundaries inside the treebank's distinct words, where its morphemes "
    "can be found in the word exactly. "
    f"Intervals are from {RESAMPLES:,} resamplings of the words.",
    "The shared conventions do not count a cut that the treebank never makes: after a stem's "
    "opening te, a or mI, or inside the article (It+i) or the copula (Iy+u).",
    "Labelled words stand in our model-labelled set, and unlabelled ones do not.",
]


def treebank_table(
    treebank: Sequence[Analysis],
    guesses: Mapping[str, Sequence[Analysis]],
    labelled: Set[str],
    credit: str,
) -> Table:
    """`guesses` are each scheme's analyses of the treebank's words, in order."""
    inside = [at for at, label in enumerate(treebank) if label.word in labelled]
    outside = [at for at, label in enumerate(treebank) if label.word not in labelled]
    parts = {"all": list(range(len(treebank))), "labelled": inside, "unlabelled": outside}
    excused = {
        "as it stands": [set[int]() for _ in treebank],
        "shared": list(map(unshared_cuts, treebank)),
    }
    rows: list[list[Cell]] = []
    for conventions, free in excused.items():
        for words, places in parts.items():
            for scheme, found in guesses.items() if places else ():
                counts = [count_cuts(cuts(found[i]) - free[i], cuts(treebank[i])) for i in places]
                rows.append([conventions, words, len(places), scheme, *_cells(counts)])
    frame = pd.DataFrame(rows, columns=_COLUMNS)
    return Table("treebank", "Segmentation of the treebank", frame, [*_NOTES, credit])


def _cells(counts: Sequence[Counts]) -> Iterator[Cell]:
    """Each measure and its interval. Every scheme gets the same resamples."""
    totals = np.random.default_rng(SEED).choice(counts, (RESAMPLES, len(counts))).sum(axis=1)
    draws = [boundary_scores([Counts(*total)]) for total in totals.tolist()]
    intervals = np.percentile(draws, [2.5, 97.5], axis=0).T
    for score, (low, high) in zip(boundary_scores(counts), intervals, strict=True):
        yield score
        yield f"{low:.1f} to {high:.1f}"
