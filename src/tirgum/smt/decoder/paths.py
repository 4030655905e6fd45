"""Translations drawn at random from the search graph, each as often as its score deserves."""

import numpy as np

from tirgum.smt.decoder.stacks import NONE, Stacks
from tirgum.support.arrays import Array, Ragged
from tirgum.support.jit import kernel

# A word of a translation, as in Candidates.targets, and the source span of its phrase.
PLACED = np.dtype([(name, np.int32) for name in ("word", "start", "end")])


@kernel
def _masses(stacks: Stacks, length: int, sharpness: float) -> tuple[Array, Array]:
    """The mass of the paths that end in each hypothesis, and in each winner and all its rivals.

    Both are relative to the winner's best path; the second is a logarithm, since it grows.
    """
    hypotheses = stacks.hypotheses
    shares, totals = np.empty(len(hypotheses)), np.zeros(len(hypotheses))
    for group in stacks.groups[stacks.first_groups[1] : stacks.first_groups[length + 1]]:
        for winner in stacks.ranked[group.first : group.first + group.size]:
            here, total = winner, 0.0
            while here != NONE:
                loss = sharpness * (hypotheses[winner].score - hypotheses[here].score)
                shares[here] = np.exp(totals[hypotheses[here].previous] - loss)
                total, here = total + shares[here], hypotheses[here].rival
            totals[winner] = np.log(total)
    return shares, totals


@kernel
def draw_paths(
    stacks: Stacks, best: int, options: Array, targets: Ragged, sharpness: float, uniforms: Array
) -> Ragged:
    """A row of PLACED for each row of `uniforms`, which has a number in [0, 1) a source word.

    A path's chance is in proportion to exp(sharpness × score). Zeros give the best path.
    """
    hypotheses, (count, length) = stacks.hypotheses, uniforms.shape
    shares, totals = _masses(stacks, length, sharpness)
    routes, offsets = np.full((count, length), NONE), np.zeros(count + 1, np.int64)
    for row in range(count):
        here, step, offsets[row + 1] = best, length, offsets[row]
        while hypotheses[here].previous != NONE:
            step -= 1
            left = uniforms[row, step] * np.exp(totals[here])
            while left > shares[here] and hypotheses[here].rival != NONE:
                left, here = left - shares[here], hypotheses[here].rival
            candidate = options[hypotheses[here].option].candidate
            offsets[row + 1] += targets.offsets[candidate + 1] - targets.offsets[candidate]
            routes[row, step], here = here, hypotheses[here].previous

    placed, at = np.empty(offsets[-1], PLACED), 0
    for here in routes.ravel():
        if here != NONE:
            taken = hypotheses[here]
            candidate = options[taken.option].candidate
            for word in targets.items[targets.offsets[candidate] : targets.offsets[candidate + 1]]:
                placed[at].word, placed[at].start, placed[at].end = word, taken.start, taken.end
                at += 1
    return Ragged(placed, offsets)
