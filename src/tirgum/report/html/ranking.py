"""The chart under the answer: the schemes by score, each with its difference from the baseline."""

from typing import Any, NamedTuple

from tirgum.report.answer import ranked
from tirgum.report.scores import Scores


class Ranking(NamedTuple):
    rows: list[Any]  # of scores, best first
    least: float  # the ends of the axis of differences
    most: float

    def place(self, difference: float) -> float:
        """How far along the axis a difference lies, in per cent, with a margin at each end."""
        span = self.most - self.least
        return round(8 + 84 * (difference - self.least) / span, 1) if span else 50


def ranking(scores: Scores, metric: str) -> Ranking:
    rows = ranked(scores, metric)
    tests = [
        (row.difference, row.difference_low, row.difference_high) for row in rows if row.baseline
    ]
    marks = [0, *(mark for test in tests for mark in test)]
    return Ranking(rows, min(marks), max(marks))
