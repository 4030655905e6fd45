"""Hypotheses, and the stacks that hold them: one for each number of words translated."""

from typing import NamedTuple

import numpy as np

from tirgum.support.arrays import HASH_MULTIPLIER, Array
from tirgum.support.jit import hot_kernel

NONE = -1

HYPOTHESIS = np.dtype(
    [
        ("score", np.float64),
        ("previous", np.int32),
        ("option", np.int32),
        ("start", np.int32),  # the source span of the last phrase
        ("end", np.int32),
        ("lm_state", np.int32),
        ("lm_score", np.float32),  # of the last phrase, unweighted
        ("rival", np.int32),  # the next best hypothesis that was recombined with this one
        ("group", np.int32),
    ]
)
# The hypotheses of a stack with the same coverage and end: the same spans may follow them.
GROUP = np.dtype([(name, np.int32) for name in ("gap", "mask", "end", "first", "size")])
SLOT = np.dtype([("high", np.int64), ("low", np.int64), ("value", np.int32), ("stack", np.int32)])


class Stacks(NamedTuple):
    hypotheses: Array  # HYPOTHESIS [stacks × pop limit]
    ranked: Array  # int32, likewise: each group's winners of recombination, best first
    groups: Array  # GROUP, likewise
    first_groups: Array  # int32 [stacks + 1]
    group_slots: Array  # SLOT [a power of two]: hash tables for the stack being filled
    winner_slots: Array


def new_stacks(length: int, pop_limit: int) -> Stacks:
    room, slots = (length + 1) * pop_limit, 1 << (2 * pop_limit).bit_length()
    return Stacks(
        np.empty(room, HYPOTHESIS),
        np.empty(room, np.int32),
        np.empty(room, GROUP),
        np.zeros(length + 2, np.int32),
        np.zeros(slots, SLOT),
        np.zeros(slots, SLOT),
    )


@hot_kernel
def _claim(slots: Array, stack: int, high: int, low: int) -> int:
    """The slot of a two-part key. It holds NONE if the key is new to this stack."""
    at = ((high * HASH_MULTIPLIER + low) * 0x5851F42D4C957F2D >> 40) & (len(slots) - 1)
    while slots[at].stack == stack + 1:
        if slots[at].high == high and slots[at].low == low:
            return at
        at = (at + 1) & (len(slots) - 1)
    slots[at].high, slots[at].low, slots[at].value, slots[at].stack = high, low, NONE, stack + 1
    return at


@hot_kernel
def find_group(stacks: Stacks, stack: int, gap: int, mask: int, end: int) -> int:
    slot = stacks.group_slots[_claim(stacks.group_slots, stack, gap << 32 | end, mask)]
    if slot.value == NONE:
        slot.value = stacks.first_groups[stack + 1]
        stacks.first_groups[stack + 1] += 1
        group = stacks.groups[slot.value]
        group.gap, group.mask, group.end, group.size = gap, mask, end, 0
    return int(slot.value)


@hot_kernel
def recombine(stacks: Stacks, stack: int, new: int, lm_state: int, reordering_state: int) -> None:
    """Chain a new hypothesis, by score, with those whose every continuation scores the same."""
    hypotheses, group = stacks.hypotheses, stacks.hypotheses[new].group
    at = _claim(stacks.winner_slots, stack, group << 32 | (lm_state + 1), reordering_state)
    better, worse = NONE, stacks.winner_slots[at].value
    stacks.groups[group].size += worse == NONE
    while worse != NONE and hypotheses[worse].score >= hypotheses[new].score:
        better, worse = worse, hypotheses[worse].rival
    hypotheses[new].rival = worse
    if better != NONE:
        hypotheses[better].rival, hypotheses[new].group = new, NONE
        return
    stacks.winner_slots[at].value = new
    if worse != NONE:
        hypotheses[worse].group = NONE


@hot_kernel
def rank_winners(stacks: Stacks, stack: int, first: int, end: int) -> None:
    """Close a stack, whose hypotheses are those from `first` to `end`."""
    place = first
    for group in stacks.groups[stacks.first_groups[stack] : stacks.first_groups[stack + 1]]:
        group.first, place, group.size = place, place + group.size, 0
    for number in range(first, end):
        hypothesis = stacks.hypotheses[number]
        if hypothesis.group == NONE:
            continue
        # Hypotheses come off the queue nearly in order, so insertion is quick.
        group = stacks.groups[hypothesis.group]
        at = group.first + group.size
        while (
            at > group.first and stacks.hypotheses[stacks.ranked[at - 1]].score < hypothesis.score
        ):
            stacks.ranked[at] = stacks.ranked[at - 1]
            at -= 1
        stacks.ranked[at] = number
        group.size += 1
