"""The chart under the answer: the schemes by score, each with its difference from the baseline."""

from typing import NamedTuple

from tirgum.report.scores import MAIN_DATASET, PLAIN, Score, Scores


class Ranking(NamedTuple):
    rows: list[Score]  # best first
    least: float  # the ends of the axis of differences
    most: float

    def place(self, difference: float) -> float:
        """How far along the axis a difference lies, in per cent, with a margin at each end."""
        span = self.most - self.least
        return round(8 + 84 * (difference - self.least) / span, 1) if span else 50


def ranking(scores: Scores, metric: str) -> Ranking:
    rows = [scores.row(metric, MAIN_DATASET, PLAIN, name, MAIN_DATASET) for name in scores.methods]
    rows.sort(key=lambda row: -row.value)
    marks = [
        mark or 0
        for row in rows
        for mark in (row.difference, row.difference_low, row.difference_high)
    ]
    return Ranking(rows, min(marks), max(marks))
