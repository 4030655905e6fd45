"""A run's scores, and the tables, plots and page that show them."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pandas import DataFrame


def read_scores(results: str | Path = "results") -> "DataFrame":
    """The scores.tsv of a results folder, or that file itself. docs/scores.md has the columns."""
    from tirgum.report.scores import Scores

    return Scores(Path(results, "scores.tsv") if Path(results).is_dir() else results).frame
