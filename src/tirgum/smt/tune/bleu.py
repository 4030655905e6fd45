"""BLEU on word numbers, fast enough for whole n-best lists and for every step of a line search."""

import math

import numpy as np

from tirgum.support.arrays import Array, Ragged
from tirgum.support.jit import hot_kernel, kernel

ORDER = 4
# A translation's statistics: matched n-grams, then all n-grams, then the reference's length.
STATISTICS = 2 * ORDER + 1


@kernel
def statistics(translations: Ragged, reference: Array) -> Array:
    counts = np.zeros((len(translations.offsets) - 1, STATISTICS), np.int32)
    used = np.empty(len(reference), np.int64)  # bit n: the (n + 1)-gram that starts here is matched
    for row in range(len(counts)):
        start, end = translations.offsets[row], translations.offsets[row + 1]
        used[:] = 0
        for at in range(start, end):
            matched = 0
            for there in range(len(reference)):
                n, most = 0, min(ORDER, end - at, len(reference) - there)
                while n < most and translations.items[at + n] == reference[there + n]:
                    if not (matched | used[there]) >> n & 1:
                        matched |= 1 << n
                        used[there] |= 1 << n
                        counts[row, n] += 1
                    n += 1
        for n in range(ORDER):
            counts[row, ORDER + n] = max(0, end - start - n)
        counts[row, -1] = len(reference)
    return counts


@hot_kernel
def bleu(sums: Array) -> float:
    """From 0 to 100. An order with no match counts half of one, so tiny sets can be tuned on."""
    precision = 1.0
    for n in range(ORDER):
        precision *= max(sums[n], 0.5) / max(sums[ORDER + n], 1)
    brevity = min(0.0, 1 - sums[-1] / max(sums[ORDER], 1))
    return float(100 * math.exp(brevity) * precision ** (1 / ORDER))
