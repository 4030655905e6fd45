"""The columns that tables of systems share, and how a row of scores.tsv fills one."""

from typing import Any, NamedTuple

import pandas as pd

from tirgum.report.scores import Scores
from tirgum.report.tables.table import ARROWS, Cell, Column, Figure
from tirgum.text.language_names import english_name


class Measure(NamedTuple):
    metric: str
    title: str
    decimals: int = 2
    published_decimals: int | None = None  # None if the paper does not give it

    @property
    def column(self) -> Column:
        return Column(self.title, self.decimals)


QUALITY = [
    Measure("bleu", "BLEU", 2, 1),
    Measure("meteor", "METEOR", 2, 1),
    Measure("ter", "TER", 2, 1),
    Measure("chrf", "chrF++"),
    Measure("meteor_nltk", "METEOR (NLTK)"),
]


def direction(row: Any) -> int:
    return (1 if row.difference > 0 else -1) if row.significant else 0


def cells_of(rows: pd.DataFrame) -> list[Cell]:
    """Each row's figure, with its interval if it has one."""
    return [
        row.value
        if row.ci_low is None
        else Figure(row.value, row.ci_low, row.ci_high, row.sd, row.p_adjusted, direction(row))
        for row in rows.astype(object).where(rows.notna(), None).itertuples()
    ]


def system_columns(trials: pd.DataFrame, *keys: str) -> dict[Column, Any]:
    titles = {"testset": "Tested on", "dataset": "Trained on", "scheme": "Scheme"}
    return {Column(titles[key]): trials[key] for key in keys}


def in_language(title: str, language: str, scores: Scores) -> str:
    """A column's title, which names its language unless the schemes cut the target alone."""
    return title if scores.segmented == [scores.target] else f"{english_name(language)}: {title}"


def statistics_note(scores: Scores, tested: bool) -> str:
    """What a figure's marks mean. `tested` is whether the table's rows meet the baseline."""
    note = "± is half the 95% bootstrap interval over test lines"
    if scores.repeats > 1:
        note += f" and seeds, around the mean of {scores.repeats} seeds"
    if tested:
        note += (
            f". {ARROWS[1]} and {ARROWS[-1]} mark a score significantly above or below that of "
            f"{scores.baseline} on the same text (paired bootstrap, adjusted p < 0.05)"
        )
    return note + "."
