"""Intervals and paired tests by the bootstrap: sacrebleu's, extended to repeated training."""

import zlib
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tirgum.metrics.metric import Metric

Floats = NDArray[np.float64]

# sacrebleu's defaults, so that `sacrebleu --paired-bs` draws the same test sets.
RESAMPLES = 1000
SEED = 12345


class Resampled(NamedTuple):
    """A system's score on a test set, and on each resampling of it."""

    runs: Sequence[float]  # the score of each training run
    draws: Sequence[float]  # the score on each resample
    segments: int

    @property
    def value(self) -> float:
        return float(np.mean(self.runs))

    @property
    def sd(self) -> float | None:
        return float(np.std(self.runs, ddof=1)) if len(self.runs) > 1 else None

    @property
    def interval(self) -> tuple[float, float]:
        return _middle_95(np.array(self.draws))


class Comparison(NamedTuple):
    difference: float
    low: float
    high: float
    p_value: float  # sacrebleu's, which counts one tail


def signature(metric: Metric) -> str:
    return f"{metric.signature}|bs:{RESAMPLES}|seed:{SEED}"


def _middle_95(draws: Floats) -> tuple[float, float]:
    ordered, tail = np.sort(draws), len(draws) // 40
    return float(ordered[tail]), float(ordered[-tail - 1])


@cache
def _times_drawn(segments: int) -> NDArray[np.uint8]:
    """[resample, segment]. Every system gets the same resamples, which pairs their scores."""
    generator = np.random.default_rng(SEED)
    picks = (generator.choice(segments, segments) for _ in range(RESAMPLES))
    return np.array([np.bincount(row, minlength=segments).astype(np.uint8) for row in picks])


def resample(metric: Metric, runs: Sequence[Floats], system: str = "") -> Resampled:
    """Resample the [segment, statistic] arrays of a system's runs, and the runs themselves.

    `system` names it, so that two systems draw their runs independently.
    """
    segments = len(runs[0])
    blocks = np.array_split(_times_drawn(segments), 10)  # each is copied as floats
    totals = (np.vstack([block @ run for block in blocks]).tolist() for run in runs)
    scores = np.array([list(map(metric.from_totals, run)) for run in totals])
    # The mean of n draws from n runs varies too little, by (n - 1) / n. That of n - 1 does not.
    generator = np.random.default_rng([SEED, zlib.crc32(system.encode())])
    picks = generator.integers(len(runs), size=(max(1, len(runs) - 1), RESAMPLES))
    draws = np.take_along_axis(scores, picks, axis=0).mean(axis=0)
    values = [metric.from_totals(run.sum(axis=0).tolist()) for run in runs]
    return Resampled(values, draws.tolist(), segments)


def compare(system: Resampled, baseline: Resampled) -> Comparison:
    """The paired bootstrap test of two systems on one test set."""
    difference = system.value - baseline.value
    differences = np.subtract(system.draws, baseline.draws)
    by_chance = np.abs(differences) - np.abs(differences).mean()
    # sacrebleu leaves ties out, and so finds a system to differ from itself.
    p_value = (int(np.count_nonzero(by_chance >= abs(difference))) + 1) / (RESAMPLES + 1)
    # A handful of segments can all favour one system by luck, however they are resampled.
    p_value = max(p_value, 0.5**system.segments)
    return Comparison(difference, *_middle_95(differences), p_value)


def adjust(p_values: Sequence[float]) -> list[float]:
    """Double each one-tailed p, as either system might have won, and apply Holm's correction."""
    order = np.argsort(p_values, kind="stable")
    scaled = 2 * np.array(p_values)[order] * np.arange(len(order), 0, -1)
    adjusted = np.minimum(1, np.maximum.accumulate(scaled))
    return [float(p) for p in adjusted[np.argsort(order)]]


def is_significant(p_adjusted: float, low: float, high: float) -> bool:
    """Near the edge, p and the difference's interval can disagree. Both must say so."""
    return p_adjusted < 0.05 and not low <= 0 <= high
