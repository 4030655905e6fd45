"""Slips: runs of lines where one side stands a few lines higher or lower than the other."""

import numpy as np
from scipy.ndimage import binary_closing, binary_opening, uniform_filter1d

from tirgum.corpus.cleaning.pairing import LENGTHS, REACH
from tirgum.corpus.evidence import Floats, Ints

# What the scores must outweigh. They are high, so that chance never moves the lines of a word list.
_SLIP_COST = 20.0
_LINE_COST = 1.0  # for each line that is not paired as it stands
_MOST_GAIN = 10.0  # of one line, so that one that is very wrong moves no other

_WINDOW = 51  # lines
# The share of its neighbours that a line's own partner fits better than: a half, by chance.
_RIGHT_RANK, _CHANCE_RANK = 0.75, 0.6
_LEAST_LENGTH_MISFIT = 2.0  # short lines, as in a word list, rank by chance but fit in length


def partners(scores: Floats) -> dict[int, int]:
    """The place of each left line's partner, by the Viterbi path through [line, REACH + offset].

    Where the offset changes, a line is left with no partner.
    """
    count, states = len(scores), np.arange(2 * REACH + 1)
    gains = (scores - scores.max(axis=1, keepdims=True)).clip(-_MOST_GAIN)
    gains -= _LINE_COST * (states != REACH)
    totals = -_SLIP_COST * (states != REACH)
    came_from = np.empty(scores.shape, np.int8)
    for line in range(count):
        best = totals.argmax()
        stays = totals >= totals[best] - _SLIP_COST
        came_from[line] = np.where(stays, states, best)
        totals = np.where(stays, totals, totals[best] - _SLIP_COST) + gains[line]

    claims: dict[int, tuple[float, int]] = {}  # by partner: the best score, and its left line
    state = int(totals.argmax())
    for line in reversed(range(count)):
        if 0 <= (partner := line + state - REACH) < count:
            claim = float(scores[line, state]), line
            claims[partner] = max(claim, claims.get(partner, claim))
        state = int(came_from[line, state])
    return dict(sorted((line, partner) for partner, (_, line) in claims.items()))


def out_of_step(near: Floats, offsets: Ints) -> Ints:
    """The lines in stretches that slipped too far to mend, in a text that is right elsewhere.

    `near` is [line, REACH + offset, feature], and `offsets` says which partner each line has. Only
    lengths count, since the word models have learnt from these very stretches.
    """
    own = near[np.arange(len(near)), offsets, LENGTHS]
    ranks = (own[:, None] < near[..., LENGTHS]).sum(axis=1) / (2 * REACH)
    ranks, misfits = uniform_filter1d([ranks, own], _WINDOW)
    is_lost = (ranks < _CHANCE_RANK) & (misfits > _LEAST_LENGTH_MISFIT)
    # A short gap in a stretch is chance, and so is a short stretch.
    is_lost |= binary_closing(is_lost, np.ones(2 * _WINDOW))
    is_lost = binary_opening(is_lost, np.ones(_WINDOW))
    return np.flatnonzero(is_lost & (ranks.max(initial=0) > _RIGHT_RANK))
