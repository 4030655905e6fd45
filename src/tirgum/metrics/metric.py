"""What every translation metric is: statistics for each segment, and a score from their sum."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Statistics = Sequence[float]


@dataclass(frozen=True)
class Metric:
    name: str  # its key in scores.tsv and in JSON
    label: str
    signature: str
    statistics: Callable[[str, str], Statistics]  # of one hypothesis and its reference
    from_totals: Callable[[Statistics], float]  # 0-100, from statistics summed over segments

    def by_segment(
        self, hypotheses: Sequence[str], references: Sequence[str]
    ) -> NDArray[np.float64]:
        """[segment, statistic]"""
        pairs = zip(hypotheses, references, strict=True)
        return np.array([self.statistics(*pair) for pair in pairs], np.float64)

    def score(self, hypotheses: Sequence[str], references: Sequence[str]) -> float:
        return self.from_totals(self.by_segment(hypotheses, references).sum(axis=0).tolist())
