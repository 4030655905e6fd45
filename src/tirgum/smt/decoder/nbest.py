"""The best distinct translations in the search graph, as detours from the best (Eppstein 1998)."""

from typing import NamedTuple

import numpy as np

from tirgum.smt import features
from tirgum.smt.decoder import heap
from tirgum.smt.decoder.options import Candidates
from tirgum.smt.decoder.search import orientation
from tirgum.smt.decoder.stacks import NONE
from tirgum.support.arrays import HASH_MULTIPLIER, Array, Ragged
from tirgum.support.jit import hot_kernel, kernel

# Many paths spell the same words. As in Moses, this many are tried for each one asked for.
PATHS_PER_TRANSLATION = 20

# A path is its parent, but for taking the hypothesis `taken` in place of the winner `winner`.
PATH = np.dtype([(name, np.int32) for name in ("parent", "winner", "taken")])


class Translations(NamedTuple):
    """One sentence's translations, best first."""

    targets: Ragged  # int32: word numbers, as in Candidates.targets
    values: Array  # float64 [translations, features.COUNT]
    fingerprints: Array  # int64 [translations]: hashes of the words
    spans: Array  # int32 [words, 2], beside targets.items: the source span of each word's phrase


@hot_kernel
def _walk(hypotheses: Array, paths: Array, path: int, detours: Array, steps: Array) -> int:
    """Write a path's hypotheses to `steps`, last first, and return their number."""
    left = 0
    while path != NONE:
        detours[left], path = path, paths[path].parent
        left += 1
    count, here = 0, paths[0].winner
    while hypotheses[here].previous != NONE:
        if left and paths[detours[left - 1]].winner == here:
            left -= 1
            here = paths[detours[left]].taken
        steps[count], here = here, hypotheses[here].previous
        count += 1
    return count


@hot_kernel
def _spell(
    hypotheses: Array, options: Array, targets: Ragged, steps: Array, words: Array, spans: Array
) -> int:
    """Write the steps' words and their spans, and return their number."""
    count = 0
    for step in steps:
        candidate = options[hypotheses[step].option].candidate
        for at in range(targets.offsets[candidate], targets.offsets[candidate + 1]):
            words[count] = targets.items[at]
            spans[count, 0], spans[count, 1] = hypotheses[step].start, hypotheses[step].end
            count += 1
    return count


@hot_kernel
def _sum_features(
    hypotheses: Array, options: Array, values: Array, steps: Array, sums: Array
) -> None:
    for step in steps:
        here = hypotheses[step]
        previous, own = hypotheses[here.previous], values[options[here.option].candidate]
        for feature in range(features.TO_PREVIOUS):
            sums[feature] += own[feature]
        sums[features.UNKNOWN_WORDS] += own[features.UNKNOWN_WORDS]
        sums[features.LANGUAGE] += here.lm_score
        sums[features.DISTORTION] -= abs(here.start - previous.end)
        turn = orientation(previous.start, previous.end, here.start, here.end)
        sums[features.TO_PREVIOUS + turn] += own[features.TO_PREVIOUS + turn]
        if previous.option != NONE:
            before = values[options[previous.option].candidate]
            sums[features.TO_NEXT + turn] += before[features.TO_NEXT + turn]


@hot_kernel
def _branch(
    hypotheses: Array, paths: Array, queue: Array, size: int, count: int
) -> tuple[int, int]:
    """Swap the queue's best path for those that add one detour. Returns the new size and count."""
    score, path = queue[0].priority, queue[0].item
    size = heap.pop(queue, size)
    parent, winner, here = paths[path].parent, paths[path].winner, paths[path].taken
    while here != NONE:
        rival = hypotheses[here].rival
        if rival != NONE:
            paths[count].parent, paths[count].winner, paths[count].taken = parent, winner, rival
            size = heap.push(
                queue, size, score - hypotheses[here].score + hypotheses[rival].score, count
            )
            count += 1
        here = hypotheses[here].previous
        parent, winner = path, here
    return size, count


@kernel
def best_translations(
    hypotheses: Array,
    best: int,
    options: Array,
    candidates: Candidates,
    wanted: int,
    room: tuple[int, int],
) -> Translations:
    """`room` is the sentence's length, and the most words that a translation can have."""
    length, most_words = room
    tries = 1 + (wanted - 1) * PATHS_PER_TRANSLATION
    paths, queue = np.empty(1 + tries * length, PATH), np.empty(1 + tries * length, heap.ENTRY)
    detours, steps = np.empty(length + 1, np.int32), np.empty(length, np.int32)
    words, offsets = np.empty(wanted * most_words, np.int32), np.zeros(wanted + 1, np.int64)
    values, fingerprints = np.zeros((wanted, features.COUNT)), np.empty(wanted, np.int64)
    spans = np.empty((len(words), 2), np.int32)

    paths[0].parent, paths[0].winner, paths[0].taken = NONE, best, best
    size, count, found = heap.push(queue, 0, 0.0, 0), 1, 0
    while size and tries and found < wanted:
        tries -= 1
        route = steps[: _walk(hypotheses, paths, queue[0].item, detours, steps)][::-1]
        spelt, own_spans = words[offsets[found] :], spans[offsets[found] :]
        spelt = spelt[: _spell(hypotheses, options, candidates.targets, route, spelt, own_spans)]
        fingerprints[found] = 0
        for word in spelt:
            fingerprints[found] = (fingerprints[found] + word + 1) * HASH_MULTIPLIER
            fingerprints[found] ^= fingerprints[found] >> 29
        if fingerprints[found] not in fingerprints[:found]:
            _sum_features(hypotheses, options, candidates.values, route, values[found])
            offsets[found + 1] = offsets[found] + len(spelt)
            found += 1
        size, count = _branch(hypotheses, paths, queue, size, count)
    targets = Ragged(words[: offsets[found]].copy(), offsets[: found + 1])
    return Translations(
        targets, values[:found], fingerprints[:found], spans[: offsets[found]].copy()
    )
