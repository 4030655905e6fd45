"""What the advisers' suggestions say of the next piece, given the pieces written so far.

A sentence's candidates are the pieces that were suggested most. Counts are sums of weights, and
the network sees their logarithms.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from tirgum.jit import hot_kernel, kernel
from tirgum.recipes.best.advice.adviser import ADVISERS, SUGGESTED
from tirgum.recipes.best.pieces import END
from tirgum.smt.arrays import Array

CONTEXTS = (1, 2, 3, 5)  # a suggestion is counted for each of these lengths that it matches
_FLOOR = 0.02  # a count that is hardly different from none
_LOOK_AHEAD = 4  # pieces
_NONE = -1

# Columns of Advice.traits. Each adviser's count follows.
PLACE, SPREAD, COUNTS = range(3)
# Columns of Clues.candidates. For each adviser follow the count left, and that for each context.
USED, RECENT, SOON, AHEAD, APART, BY_ADVISER = range(6)
_EACH = 1 + len(CONTEXTS)
# Columns of Clues.overall. For each adviser follows the count of each context.
DONE, LATENESS, MATCHES = range(3)
# Rows of Clues.sources: where the last piece came from, the tokens beside and past that, and so on.
LAST, LEFT, RIGHT, PAST, NEXT, COVERED, DISTANCE, SOURCE_CLUES = range(8)

TRAITS = COUNTS + ADVISERS
CANDIDATE_CLUES = BY_ADVISER + _EACH * ADVISERS
OVERALL_CLUES = MATCHES + len(CONTEXTS) * ADVISERS


class Advice(NamedTuple):
    """All the suggestions for one sentence, indexed."""

    suggested: Array  # SUGGESTED
    advisers: Array  # uint8, beside it
    earlier: Array  # int32, beside it: where the same piece came before, or _NONE
    latest: Array  # int32 [pieces]: where each came last, or _NONE
    places: Array  # int32 [pieces]: in `candidates`, or _NONE
    candidates: Array  # int64: pieces
    counts: Array  # float32 [candidates, advisers]
    traits: Array  # float32 [candidates, TRAITS]
    links: Array  # float32 [candidates, source tokens]: the share of it that renders each token
    length: float  # of the first adviser's translations, on average


class Clues(NamedTuple):
    """For some prefixes of a translation. Each array starts with the same axes, and is float32."""

    candidates: Array  # [..., candidates, CANDIDATE_CLUES]
    overall: Array  # [..., OVERALL_CLUES]
    sources: Array  # [..., SOURCE_CLUES, source tokens]


def blank_clues(axes: tuple[int, ...], candidates: int, tokens: int) -> Clues:
    shapes = (candidates, CANDIDATE_CLUES), (OVERALL_CLUES,), (SOURCE_CLUES, tokens)
    return Clues(*(np.zeros(axes + shape, np.float32) for shape in shapes))


@hot_kernel
def most_candidates(tokens: int) -> int:
    return 40 + 3 * tokens


@hot_kernel
def _level(count: float) -> float:
    return float(np.log1p(np.float32(count / _FLOOR)) / 3) if count > 0 else 0.0


@hot_kernel
def _spread(row: Array, one: Any, mass: float) -> None:
    for token in range(one.start, one.end):
        row[token] += mass / (one.end - one.start)


@hot_kernel
def _normalise(row: Array, doubt: float) -> None:
    total = doubt
    for mass in row:
        total += mass
    for at in range(len(row)):
        row[at] /= total


@kernel
def _index(suggested: Array, advisers: Array, pieces: int, tokens: int) -> Advice:
    earlier, latest = np.empty(len(suggested), np.int32), np.full(pieces, _NONE, np.int32)
    totals, length = np.zeros(pieces), 0.0
    for at, one in enumerate(suggested):
        earlier[at], latest[one.piece] = latest[one.piece], at
        totals[one.piece] += one.weight
        length += one.weight * (advisers[at] == 0)
    seen = np.flatnonzero(totals)
    candidates = seen[np.argsort(-totals[seen], kind="mergesort")[: most_candidates(tokens)]]
    places = np.full(pieces, _NONE, np.int32)
    places[candidates] = np.arange(len(candidates))

    counts = np.zeros((len(candidates), ADVISERS), np.float32)
    traits = np.zeros((len(candidates), TRAITS), np.float32)
    links = np.zeros((len(candidates), tokens), np.float32)
    first = 0
    for last in np.flatnonzero(suggested["piece"] == END):
        for at in range(first + 1, last + 1):
            one, place = suggested[at], places[suggested[at].piece]
            if place != _NONE:
                share, where = one.weight / totals[one.piece], (at - first - 1) / (last - first)
                counts[place, advisers[at]] += one.weight
                traits[place, PLACE] += share * where
                traits[place, SPREAD] += share * where * where
                _spread(links[place], one, one.weight)
        first = int(last) + 1
    for place, row in enumerate(traits):
        row[SPREAD] = 3 * np.sqrt(max(row[SPREAD] - row[PLACE] ** 2, 0))
        for adviser in range(ADVISERS):
            row[COUNTS + adviser] = _level(counts[place, adviser])
        _normalise(links[place], _FLOOR / 10)
    return Advice(
        suggested, advisers, earlier, latest, places, candidates, counts, traits, links, length
    )


def index_advice(suggestions: Sequence[Array], pieces: int, tokens: int) -> Advice:
    """From each adviser's suggestions for a sentence of `tokens` tokens."""
    advisers = np.repeat(np.arange(ADVISERS, dtype=np.uint8), list(map(len, suggestions)))
    # NumPy joins records field by field, and plain numbers many times faster.
    joined = np.concatenate([one.view(np.int64) for one in suggestions]).view(SUGGESTED)
    return _index(joined, advisers, pieces, tokens)


@hot_kernel
def _matched(suggested: Array, at: int, prefix: Array) -> int:
    """How many of the prefix's last pieces end here. The very last one does."""
    most = min(len(prefix), CONTEXTS[-1])
    for back in range(1, most):
        if suggested[at - back].piece != prefix[-1 - back]:
            return back
    return most


@hot_kernel
def _count_match(advice: Advice, at: int, matched: int, clues: Clues, soon: Array) -> None:
    """Count what follows a suggestion of the prefix's last pieces."""
    suggested, adviser = advice.suggested, advice.advisers[at]
    weight, place = suggested[at + 1].weight, advice.places[suggested[at + 1].piece]
    _spread(clues.sources[LAST], suggested[at], suggested[at].weight * 3**matched)
    _spread(clues.sources[NEXT], suggested[at + 1], weight * 3**matched)
    for order in range(len(CONTEXTS)):
        if matched >= CONTEXTS[order]:
            clues.overall[MATCHES + len(CONTEXTS) * adviser + order] += weight
            if place != _NONE:
                clues.candidates[place, BY_ADVISER + _EACH * adviser + 1 + order] += weight
    for ahead in range(at + 2, at + 1 + _LOOK_AHEAD):
        if suggested[ahead - 1].piece == END:
            break
        later = advice.places[suggested[ahead].piece]
        if later != _NONE:
            soon[later] += suggested[ahead].weight * matched / CONTEXTS[-1]


@hot_kernel
def _note_use(advice: Advice, prefix: Array, clues: Clues) -> None:
    """Take the last piece from the counts that are left."""
    place = advice.places[prefix[-1]]
    if place != _NONE:
        row = clues.candidates[place]
        clues.overall[DONE] += min(max(advice.counts[place, 0] - row[USED], 0), 1) / advice.length
        row[USED] += 1
        row[RECENT] = 1
        for adviser, count in enumerate(advice.counts[place]):
            row[BY_ADVISER + _EACH * adviser] = _level(count - row[USED])
    clues.overall[LATENESS] = min(len(prefix) / advice.length, 2)


@hot_kernel
def _trace_sources(sources: Array, tokens: int, done: float) -> None:
    _normalise(sources[LAST], 3 * _FLOOR)
    _normalise(sources[NEXT], 3 * _FLOOR)
    for token in range(tokens):
        last = sources[LAST, token]
        sources[COVERED, token] = min(sources[COVERED, token] + last / 2, 1.5)
        sources[DISTANCE, token] = 2 * abs((token + 0.5) / tokens - done)
        if token:
            sources[LEFT, token - 1] = last
            sources[RIGHT, token] = sources[LAST, token - 1]
            sources[PAST, token] = sources[PAST, token - 1] + sources[RIGHT, token]


@kernel
def _advance(advice: Advice, prefix: Array, clues: Clues) -> None:
    """Turn the clues for a prefix less its last piece into those for the whole of it."""
    rows = clues.candidates[: len(advice.candidates)]
    for place, row in enumerate(rows):
        row[RECENT] *= 0.7
        for adviser in range(ADVISERS):
            column = BY_ADVISER + _EACH * adviser
            if len(prefix) == 1:
                row[column] = advice.traits[place, COUNTS + adviser]
            for order in range(len(CONTEXTS)):
                row[column + 1 + order] = 0
    clues.overall[MATCHES:], clues.sources[LAST], clues.sources[NEXT] = 0, 0, 0
    soon = np.zeros(len(rows), np.float32)
    _note_use(advice, prefix, clues)
    at = advice.latest[prefix[-1]]
    while at != _NONE:
        _count_match(advice, at, _matched(advice.suggested, at, prefix), clues, soon)
        at = advice.earlier[at]

    progress = (clues.overall[DONE] + clues.overall[LATENESS]) / 2
    for place, row in enumerate(rows):
        row[SOON] = max(0.7 * row[SOON], _level(soon[place]))
        row[AHEAD] = 2 * (advice.traits[place, PLACE] - progress)
        row[APART] = abs(row[AHEAD])
        for adviser in range(ADVISERS):
            column = BY_ADVISER + _EACH * adviser + 1
            for order in range(len(CONTEXTS) if row[column] else 0):
                row[column + order] = _level(row[column + order])
    for column in range(MATCHES, len(clues.overall)):
        clues.overall[column] = _level(clues.overall[column])
    _trace_sources(clues.sources, advice.links.shape[1], progress)


@kernel
def advance_each(advice: Advice, prefixes: Array, clues: Clues) -> None:
    """Bring the clues for several prefixes up to date, after each has grown by a piece."""
    for row, prefix in enumerate(prefixes):
        if prefix[-1] != END:
            own = Clues(clues.candidates[row], clues.overall[row], clues.sources[row])
            _advance(advice, prefix, own)


@kernel
def follow(advice: Advice, pieces: Array, clues: Clues) -> None:
    """Fill blank clues for every prefix of these pieces, of which the first is START."""
    for step in range(len(pieces)):
        here = Clues(clues.candidates[step], clues.overall[step], clues.sources[step])
        if step:
            _copy(clues.candidates[step - 1].ravel(), here.candidates.ravel())
            here.overall[DONE] = clues.overall[step - 1, DONE]
            _copy(clues.sources[step - 1, COVERED], here.sources[COVERED])
        _advance(advice, pieces[: step + 1], here)


@hot_kernel
def _copy(source: Array, target: Array) -> None:
    """Many times faster than assigning to a slice, in Numba."""
    for at in range(len(source)):
        target[at] = source[at]
