"""The columns that tables of systems share, and how a row of scores.tsv fills one."""

from typing import NamedTuple

from tirgum.report.scores import Score, Scores
from tirgum.report.table import ARROWS, Cell, Column, Figure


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


def direction(row: Score) -> int:
    if not (row.significant and row.difference):
        return 0
    return 1 if row.difference > 0 else -1


def cell_of(row: Score) -> Cell:
    if row.ci_low is None or row.ci_high is None:
        return row.value
    return Figure(row.value, row.ci_low, row.ci_high, row.sd, row.p_adjusted, direction(row))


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
