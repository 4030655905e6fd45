"""The runs' guesses, set against the labels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import stdev

from tirgum.errors import TirgumError
from tirgum.files import read_lines
from tirgum.segment import evaluate
from tirgum.segment.folds import Fold
from tirgum.segment.marks import Analysis, parse_marked


@dataclass(frozen=True)
class Result:
    """Scores are over all the folds' test words together."""

    folds: Sequence[Fold]
    guesses: Mapping[str, Analysis]

    def confusions(self, scheme: str) -> evaluate.Confusions:
        return evaluate.tag_confusions(self._pairs(), scheme)

    def tag_scores(self, scheme: str) -> evaluate.Scores:
        return evaluate.tag_scores(self.confusions(scheme))

    def tag_f1_spread(self, scheme: str) -> float:
        """The standard deviation over folds."""
        return stdev(Result([fold], self.guesses).tag_scores(scheme).f1 for fold in self.folds)

    def boundary_scores(self) -> evaluate.Scores:
        pairs = self._pairs()
        return evaluate.boundary_scores(evaluate.word_counts(*pair) for pair in pairs)

    def _pairs(self) -> evaluate.Pairs:
        return ((self.guesses[label.word], label) for fold in self.folds for label in fold.test)


def read_result(path: Path, folds: Sequence[Fold]) -> Result:
    guesses = {guess.word: guess for guess in map(parse_marked, read_lines(path)) if guess}
    if missing := {label.word for fold in folds for label in fold.test} - guesses.keys():
        raise TirgumError(f"{path}: no guess for the labelled word {min(missing)!r}")
    return Result(folds, guesses)
