"""Case-sensitive translation edit rate (Snover et al., 2006), in Numba.

The search for shifts is greedy, so the count depends on its limits and on how ties fall.
Both are sacrebleu's, which makes the counts equal on every segment.
"""

import math

import numpy as np
from numpy.typing import NDArray

from tirgum.metrics.metric import Metric, Statistics
from tirgum.support.jit import kernel

Ints = NDArray[np.int32]

_MAX_SHIFT_LENGTH = 10
_MAX_SHIFT_DISTANCE = 50
_MAX_TRIALS = 1000  # shifts tried on one segment
_BAND = 25  # cells of the edit table filled on each side of its diagonal
_UNREACHED = 1 << 29


@kernel
def _edit_distance(words: Ints, reference: Ints, table: Ints, known: Ints, same: int) -> int:
    """Fill table[i, j], the edits from i words to j of the reference, below row `same`.

    `known` is the table of a hypothesis that begins with the `same` words.
    """
    n, m = len(words), len(reference)
    slope = m / n
    band = math.ceil(slope / 2 + _BAND) if slope / 2 > _BAND else _BAND
    above = known[same]
    for i in range(same + 1, n + 1):
        row = table[i]
        diagonal = math.floor(i * slope)
        if diagonal <= band:
            row[0] = above[0] + 1
        for j in range(max(1, diagonal - band), m + 1 if i == n else min(m + 1, diagonal + band)):
            substitute = above[j - 1] + (words[i - 1] != reference[j - 1])
            row[j] = min(substitute, above[j] + 1, row[j - 1] + 1)
        above = row
    return int(np.int64(above[m]))


@kernel
def _trace(words: Ints, reference: Ints, table: Ints) -> tuple[Ints, Ints, Ints]:
    """Follow the cheapest edits back.

    Returns place[j], the words that stand against the first j of the reference, and a 1 for
    each word and each reference word that is not matched.
    """
    i, j = len(words), len(reference)
    place = np.zeros(j + 1, np.int32)
    wrong, missed = np.ones(i, np.int32), np.ones(j, np.int32)
    while i > 0 and j > 0:
        differ = words[i - 1] != reference[j - 1]
        place[j] = i
        if table[i, j] == table[i - 1, j - 1] + differ:
            i, j = i - 1, j - 1
            wrong[i] = missed[j] = differ
        elif table[i, j] == table[i - 1, j] + 1:
            i -= 1
        else:
            j -= 1
    return place, wrong, missed


@kernel
def _shift(words: Ints, start: int, length: int, target: int, shifted: Ints) -> None:
    """Write `words` to `shifted`, with words[start:start + length] moved to `target`."""
    new_start = target - length if target > start + length else min(target, len(words) - length)
    for i in range(len(words)):
        if new_start <= i < new_start + length:
            shifted[i] = words[start + i - new_start]
        else:
            rest = i if i < new_start else i - length
            shifted[i] = words[rest if rest < start else rest + length]


@kernel
def _best_shift(
    words: Ints, reference: Ints, table: Ints, scratch: Ints, trials: int
) -> tuple[tuple[int, int, int, int], int]:
    """The least (edit distance, -length, start, target) of any shift, and the trials so far."""
    n, m = len(words), len(reference)
    place, wrong, missed = _trace(words, reference, table)
    shifted = np.empty(n, np.int32)
    best = (_UNREACHED, 0, 0, 0)
    for start in range(n):
        for j in range(
            max(0, start - _MAX_SHIFT_DISTANCE), min(m, start + _MAX_SHIFT_DISTANCE + 1)
        ):
            any_wrong = any_missed = False
            for length in range(1, min(_MAX_SHIFT_LENGTH, n - start, m - j) + 1):
                if words[start + length - 1] != reference[j + length - 1]:
                    break
                any_wrong |= wrong[start + length - 1] == 1
                any_missed |= missed[j + length - 1] == 1
                if not (any_wrong and any_missed) or start < place[j + 1] <= start + length:
                    continue
                for k in range(j, j + length + 1):
                    if k > j and place[k] == place[k - 1]:
                        continue
                    target = int(np.int64(place[k]))
                    _shift(words, start, length, target, shifted)
                    same = min(start, target)
                    distance = _edit_distance(shifted, reference, scratch, table, same)
                    if (distance, -length, start, target) < best:
                        best = (distance, -length, start, target)
                    trials += 1
                if trials >= _MAX_TRIALS:
                    return best, trials
    return best, trials


def count_edits(hypothesis: list[str], reference: list[str]) -> int:
    """Shifts, insertions, deletions and substitutions that turn one into the other."""
    if not hypothesis or not reference:
        return len(hypothesis) + len(reference)
    ids = {token: number for number, token in enumerate(reference)}
    words = np.array([ids.get(token, -1) for token in hypothesis], np.int32)
    wanted = np.array([ids[token] for token in reference], np.int32)
    table = np.full((len(words) + 1, len(wanted) + 1), _UNREACHED, np.int32)
    table[0] = np.arange(len(wanted) + 1)
    scratch = table.copy()
    shifts = trials = 0
    while True:
        distance = _edit_distance(words, wanted, table, table, 0)
        best, trials = _best_shift(words, wanted, table, scratch, trials)
        shifted_distance, minus_length, start, target = best
        if trials >= _MAX_TRIALS or shifted_distance >= distance:
            return shifts + distance
        _shift(words.copy(), start, -minus_length, target, words)
        shifts += 1


def _statistics(hypothesis: str, reference: str) -> Statistics:
    tokens = reference.split()
    return count_edits(hypothesis.split(), tokens), len(tokens)


def _from_totals(totals: Statistics) -> float:
    edits, length = totals
    return 100 * (edits / length if length else float(edits > 0))


TER = Metric("ter", "TER", "nrefs:1|case:mixed|tok:none|impl:tirgum", _statistics, _from_totals)
