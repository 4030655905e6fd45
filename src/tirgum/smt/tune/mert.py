"""Minimum error rate training (Och 2003): exact line searches over a pool of translations."""

import numpy as np

from tirgum.smt import features
from tirgum.smt.tune.bleu import bleu
from tirgum.smt.tune.pool import Pool
from tirgum.support.arrays import Array
from tirgum.support.jit import hot_kernel, kernel

MAX_PASSES = 3
MIN_GAIN = 0.01  # BLEU; a pass that gains less is the last
# Along a line, for weights and directions whose absolute values sum to 1. The pool says little
# about weights far from those that filled it, so long steps lead to ruinous rounds.
MAX_STEP = 0.05
SMOOTHING = 0.005  # the half-width over which BLEU is averaged (after Cer and others 2008)


def normalised(weights: Array) -> Array:
    """The same model, with tuned weights whose absolute values sum to 1."""
    scaled = weights.copy()
    scaled[: features.TUNED] /= np.abs(weights[: features.TUNED]).sum()
    return scaled


@hot_kernel
def _scores(values: Array, weights: Array, scores: Array) -> None:
    scores[:] = 0
    for feature, weight in enumerate(weights):
        if weight != 0:
            row, factor = values[feature], np.float32(weight)
            for translation in range(len(scores)):
                scores[translation] += factor * row[translation]


@hot_kernel
def _best_at(heights: Array, slopes: Array, step: float) -> int:
    best, top = 0, -np.inf
    for line in range(len(heights)):
        height = heights[line] + np.float32(step) * slopes[line]
        if height > top:
            best, top = line, height
    return best


@hot_kernel
def _envelope(heights: Array, slopes: Array, lines: Array, steps: Array) -> int:
    """Write the lines that lead as the step grows, and where each takes over. Returns how many."""
    left, right = _best_at(heights, slopes, -MAX_STEP), _best_at(heights, slopes, MAX_STEP)
    middle = _best_at(heights, slopes, 0.0)
    # A line that leads anywhere is above these three where two of them cross. Few are.
    one = (heights[left] - heights[middle]) / max(slopes[middle] - slopes[left], np.float32(1e-9))
    two = (heights[middle] - heights[right]) / max(slopes[right] - slopes[middle], np.float32(1e-9))
    lines[0], steps[0], count = left, -MAX_STEP, 1
    for line in range(len(heights)):
        height, slope = heights[line] - heights[middle], slopes[line] - slopes[middle]
        lines[count] = line
        count += (max(height + one * slope, height + two * slope) >= 0) | (line == right)

    leaders = 1
    while True:
        leader, soonest, successor = lines[leaders - 1], MAX_STEP, -1
        for at in range(leaders, count):
            gain = slopes[lines[at]] - slopes[leader]
            if gain > 0 and heights[leader] - heights[lines[at]] < soonest * gain:
                soonest, successor = (heights[leader] - heights[lines[at]]) / gain, at
        if successor < 0:
            return leaders
        lines[leaders], lines[successor] = lines[successor], lines[leaders]
        steps[leaders] = max(soonest, steps[leaders - 1])
        leaders += 1


@kernel
def _turning_points(pool: Pool, heights: Array, slopes: Array) -> tuple[Array, Array, Array]:
    """For every sentence, each step at which a translation takes the lead, and from which."""
    widest = np.diff(pool.offsets).max() + 2
    lines, steps = np.empty(widest, np.int64), np.empty(widest)
    points, arrivals = np.empty(len(heights)), np.empty(len(heights), np.int64)
    departures, count = np.empty_like(arrivals), 0
    for sentence in range(len(pool.offsets) - 1):
        first, end = pool.offsets[sentence], pool.offsets[sentence + 1]
        for leader in range(_envelope(heights[first:end], slopes[first:end], lines, steps)):
            points[count], arrivals[count] = steps[leader], first + lines[leader]
            departures[count] = first + lines[leader - 1] if leader else -1
            count += 1
    return points[:count], arrivals[:count], departures[:count]


@kernel
def _bleu_after_each(statistics: Array, arrivals: Array, departures: Array) -> Array:
    sums, scores = np.zeros(statistics.shape[1], np.int64), np.empty(len(arrivals))
    for point, (arrival, departure) in enumerate(zip(arrivals, departures)):  # noqa: B905
        for column in range(len(sums)):
            sums[column] += statistics[arrival, column]
            if departure >= 0:
                sums[column] -= statistics[departure, column]
        scores[point] = bleu(sums)
    return scores


def line_search(pool: Pool, heights: Array, slopes: Array) -> float:
    """The step whose surroundings have the best BLEU, so that a narrow spike is passed over."""
    points, arrivals, departures = _turning_points(pool, heights, slopes)
    order = np.argsort(points, kind="stable")
    scores = _bleu_after_each(pool.statistics, arrivals[order], departures[order])
    edges = np.append(points[order], MAX_STEP)
    areas = np.append(0, np.cumsum(scores * np.diff(edges)))
    # Step 0 comes first, so it wins a tie.
    steps = np.append(0, (edges[:-1] + edges[1:]) / 2).clip(
        SMOOTHING - MAX_STEP, MAX_STEP - SMOOTHING
    )
    around = np.interp(steps + SMOOTHING, edges, areas) - np.interp(steps - SMOOTHING, edges, areas)
    return float(steps[around.round(9).argmax()])


def _pool_scores(pool: Pool, weights: Array) -> Array:
    scores = np.empty(pool.values.shape[1], np.float32)
    _scores(pool.values, weights, scores)
    return scores


def pool_bleu(pool: Pool, weights: Array) -> float:
    scores = np.split(_pool_scores(pool, weights), pool.offsets[1:-1])
    return bleu(pool.statistics[pool.offsets[:-1] + [row.argmax() for row in scores]].sum(axis=0))


def climb(pool: Pool, weights: Array, random: np.random.Generator) -> Array:
    """Search along every axis, and as many random directions, until BLEU stops rising."""
    reached = pool_bleu(pool, weights)
    for _ in range(MAX_PASSES):
        directions = np.zeros((2 * features.TUNED, features.COUNT))
        directions[::2, : features.TUNED] = random.permutation(np.eye(features.TUNED))
        directions[1::2, : features.TUNED] = random.normal(size=(features.TUNED, features.TUNED))
        heights = _pool_scores(pool, weights)
        for direction in map(normalised, directions):
            slopes = _pool_scores(pool, direction)
            step = line_search(pool, heights, slopes)
            weights = weights + step * direction
            heights += np.float32(step) * slopes
        weights = normalised(weights)
        before, reached = reached, pool_bleu(pool, weights)
        if reached < before + MIN_GAIN:
            break
    return weights
