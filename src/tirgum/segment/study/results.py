"""The runs' guesses, set against the labels. Scores are over all the folds' test words together."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import pandas as pd

from tirgum.errors import TirgumError
from tirgum.segment import evaluate
from tirgum.segment.folds import Fold
from tirgum.segment.marks import Analysis, parse_marked
from tirgum.segment.study.plan import Run
from tirgum.support.files import read_lines

Guesses = Mapping[Run, Mapping[str, Analysis]]  # each run's, by word


def read_guesses(path: Path, folds: Sequence[Fold]) -> dict[str, Analysis]:
    guesses = {guess.word: guess for guess in map(parse_marked, read_lines(path)) if guess}
    if missing := {label.word for fold in folds for label in fold.test} - guesses.keys():
        raise TirgumError(f"{path}: no guess for the labelled word {min(missing)!r}")
    return guesses


def _pairs(guesses: Mapping[str, Analysis], folds: Sequence[Fold]) -> evaluate.Pairs:
    return ((guesses[label.word], label) for fold in folds for label in fold.test)


def confusions(guesses: Mapping[str, Analysis], folds: Sequence[Fold], tags: str) -> pd.DataFrame:
    """How many characters of each true tag, by row, were given each tag, by column."""
    counts = pd.Series(evaluate.tag_confusions(_pairs(guesses, folds), tags))
    return counts.unstack().reindex(index=list(tags), columns=list(tags)).fillna(0)


def run_scores(runs: Iterable[Run], guesses: Guesses, folds: Sequence[Fold]) -> pd.DataFrame:
    """A row for each run: its fields, `sd`, and scores such as `tag_f1` and `boundary_f1`."""

    def row(run: Run) -> dict[str, object]:
        own, tags = guesses[run], run.tags or "BIE"
        by_fold = pd.Series([evaluate.tag_confusions(_pairs(own, [fold]), tags) for fold in folds])
        counts = (evaluate.word_counts(*pair) for pair in _pairs(own, folds))
        scores = {
            "tag": evaluate.tag_scores(by_fold.sum()),
            "boundary": evaluate.boundary_scores(counts),
        }
        named = {
            f"{kind}_{key}": n for kind, one in scores.items() for key, n in one._asdict().items()
        }
        return (
            run._asdict()
            | named
            | {"sd": by_fold.map(lambda one: evaluate.tag_scores(one).f1).std()}
        )

    return pd.DataFrame(map(row, runs), columns=list(row(next(iter(guesses)))))
