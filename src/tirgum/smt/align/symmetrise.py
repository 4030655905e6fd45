"""Grow-diag-final-and (Koehn and others 2005), which merges the two directions' links."""

import numpy as np

from tirgum.smt.align.sampler import UNALIGNED
from tirgum.support.arrays import Array, Ragged
from tirgum.support.jit import kernel

_NEIGHBOURS = ((-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1))


@kernel
def _merge(source_of: Array, target_of: Array) -> Array:
    """One sentence pair's links, as a matrix [target, source]."""
    linked = np.zeros((len(source_of), len(target_of)), np.bool_)
    target_free, source_free = np.ones(len(source_of), np.bool_), np.ones(len(target_of), np.bool_)
    for t, s in enumerate(source_of):
        if s != UNALIGNED and target_of[s] == t:
            linked[t, s], target_free[t], source_free[s] = True, False, False

    growing = True
    while growing:
        growing = False
        for from_t, from_s in np.ndindex(linked.shape):
            if not linked[from_t, from_s]:
                continue
            for step_t, step_s in _NEIGHBOURS:
                t, s = from_t + step_t, from_s + step_s
                inside = 0 <= t < len(source_of) and 0 <= s < len(target_of)
                proposed = inside and (source_of[t] == s or target_of[s] == t)
                if proposed and (target_free[t] or source_free[s]):
                    linked[t, s], target_free[t], source_free[s] = True, False, False
                    growing = True

    for t, s in enumerate(source_of):
        if s != UNALIGNED and target_free[t] and source_free[s]:
            linked[t, s], target_free[t], source_free[s] = True, False, False
    for s, t in enumerate(target_of):
        if t != UNALIGNED and target_free[t] and source_free[s]:
            linked[t, s], target_free[t], source_free[s] = True, False, False
    return linked


@kernel
def grow_diag_final_and(source_of: Ragged, target_of: Ragged) -> Ragged:
    """From each target token's source position, and the reverse, to (source, target) links."""
    links = np.empty((len(source_of.items) + len(target_of.items), 2), np.int32)
    offsets = np.zeros(len(source_of.offsets), np.int64)
    count = 0
    for pair in range(len(offsets) - 1):
        linked = _merge(
            source_of.items[source_of.offsets[pair] : source_of.offsets[pair + 1]],
            target_of.items[target_of.offsets[pair] : target_of.offsets[pair + 1]],
        )
        for t, s in np.ndindex(linked.shape):
            if linked[t, s]:
                links[count, 0], links[count, 1] = s, t
                count += 1
        offsets[pair + 1] = count
    return Ragged(links[:count], offsets)
