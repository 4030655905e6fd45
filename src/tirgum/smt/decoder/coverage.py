"""Which source words a hypothesis has translated, and the likely score of the rest.

Coverage is `gap`, the first untranslated position, and `mask`, whose bit b is position gap + b.
The distortion limit keeps the mask short, so a sentence may be of any length.
"""

from typing import NamedTuple

import numpy as np

from tirgum.smt.decoder.options import NO_PHRASE, Options
from tirgum.smt.model import MAX_DISTORTION_LIMIT
from tirgum.support.arrays import Array
from tirgum.support.jit import hot_kernel

OWED_SHARE = 0.7  # of owed distortion, counted in advance; chosen on tuning text


class Future(NamedTuple):
    """The best estimates for translating spans without context."""

    spans: Array  # float64 [length + 1, distortion limit + 1]: by start and length
    tails: Array  # float64 [length + 1]: from each start to the sentence's end


@hot_kernel
def fill_future(future: Future, options: Options, phrase_at: Array) -> None:
    future.tails[len(phrase_at)] = 0
    future.spans[:, 0] = 0
    future.spans[:, 1:] = -np.inf
    for start in range(len(phrase_at) - 1, -1, -1):
        future.tails[start] = -np.inf
        for length in range(1, phrase_at.shape[1] + 1):
            if phrase_at[start, length - 1] == NO_PHRASE:
                continue
            best = options.options[options.first_options[phrase_at[start, length - 1]]].guess
            future.tails[start] = max(future.tails[start], best + future.tails[start + length])
            for whole in range(length, future.spans.shape[1]):
                rest = future.spans[start + length, whole - length]
                future.spans[start, whole] = max(future.spans[start, whole], best + rest)


@hot_kernel
def future_score(future: Future, gap: int, mask: int) -> float:
    score, start, position = 0.0, gap, gap
    while mask:
        if mask & 1:
            score += future.spans[start, position - start]
            start = position + 1
        position += 1
        mask >>= 1
    return float(score + future.tails[start])


@hot_kernel
def jumps_to_come(gap: int, mask: int, end: int) -> float:
    """Distortion that is owed: back to the gap, and over what is done (Moore and Quirk 2007)."""
    jumps = abs(end - gap)
    while mask:
        jumps += 1
        mask &= mask - 1
    return OWED_SHARE * jumps


@hot_kernel
def overlaps(gap: int, mask: int, start: int, end: int) -> bool:
    return mask >> (start - gap) & (1 << min(end - start, MAX_DISTORTION_LIMIT)) - 1 != 0


@hot_kernel
def cover(gap: int, mask: int, start: int, end: int) -> tuple[int, int]:
    if start > gap:
        return gap, mask | ((1 << (end - start)) - 1) << (start - gap)
    gap, mask = end, mask >> min(end - start, MAX_DISTORTION_LIMIT)
    while mask & 1:
        gap += 1
        mask >>= 1
    return gap, mask
