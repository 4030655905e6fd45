"""What every translation metric is: statistics for each segment, and a score from their sum."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

Statistics = Sequence[float]


@dataclass(frozen=True)
class Metric:
    name: str  # its key in scores.tsv and in JSON
    label: str
    signature: str
    statistics: Callable[[str, str], Statistics]  # of one hypothesis and its reference
    from_totals: Callable[[Statistics], float]  # 0-100, from statistics summed over segments

    def score(self, hypotheses: Sequence[str], references: Sequence[str]) -> float:
        rows = [self.statistics(*pair) for pair in zip(hypotheses, references, strict=True)]
        return self.from_totals(np.sum(rows, axis=0).tolist())
