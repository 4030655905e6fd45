"""The network's features: what the suggestions say of the next piece, after a prefix.

A sentence's candidates are the pieces that were suggested most. Counts are sums of weights, and
the network sees their logarithms.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from tirgum.hybrid.pieces import END
from tirgum.hybrid.suggestions.suggester import SUGGESTED, SUGGESTERS
from tirgum.support.arrays import Array
from tirgum.support.jit import hot_kernel, kernel

CONTEXTS = (1, 2, 3, 5)  # a suggestion is counted for each of these lengths that it matches
_FLOOR = 0.02  # a count that is hardly different from none
_LOOK_AHEAD = 4  # pieces
_NONE = -1

# Columns of SuggestionIndex.traits. Each suggester's count follows.
PLACE, SPREAD, COUNTS = range(3)
# Columns of Features.candidates. Each suggester's count left, and for each context, follow.
USED, RECENT, SOON, AHEAD, APART, BY_SUGGESTER = range(6)
_EACH = 1 + len(CONTEXTS)
# Columns of Features.overall. For each suggester follows the count of each context.
DONE, LATENESS, MATCHES = range(3)
# Rows of Features.sources: the last piece's source, the tokens beside and past it, and so on.
LAST, LEFT, RIGHT, PAST, NEXT, COVERED, DISTANCE, SOURCE_FEATURES = range(8)

TRAITS = COUNTS + SUGGESTERS
CANDIDATE_FEATURES = BY_SUGGESTER + _EACH * SUGGESTERS
OVERALL_FEATURES = MATCHES + len(CONTEXTS) * SUGGESTERS


class SuggestionIndex(NamedTuple):
    """All the suggestions for one sentence, indexed."""

    suggested: Array  # SUGGESTED
    suggesters: Array  # uint8, beside it
    earlier: Array  # int32, beside it: where the same piece came before, or _NONE
    latest: Array  # int32 [pieces]: where each came last, or _NONE
    places: Array  # int32 [pieces]: in `candidates`, or _NONE
    candidates: Array  # int64: pieces
    counts: Array  # float32 [candidates, suggesters]
    traits: Array  # float32 [candidates, TRAITS]
    links: Array  # float32 [candidates, source tokens]: the share of it that renders each token
    length: float  # of the first suggester's translations, on average


class Features(NamedTuple):
    """For some prefixes of a translation. Each array starts with the same axes, and is float32."""

    candidates: Array  # [..., candidates, CANDIDATE_FEATURES]
    overall: Array  # [..., OVERALL_FEATURES]
    sources: Array  # [..., SOURCE_FEATURES, source tokens]


def blank_features(axes: tuple[int, ...], candidates: int, tokens: int) -> Features:
    shapes = (candidates, CANDIDATE_FEATURES), (OVERALL_FEATURES,), (SOURCE_FEATURES, tokens)
    return Features(*(np.zeros(axes + shape, np.float32) for shape in shapes))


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
def _build_index(suggested: Array, suggesters: Array, pieces: int, tokens: int) -> SuggestionIndex:
    earlier, latest = np.empty(len(suggested), np.int32), np.full(pieces, _NONE, np.int32)
    totals, length = np.zeros(pieces), 0.0
    for at, one in enumerate(suggested):
        earlier[at], latest[one.piece] = latest[one.piece], at
        totals[one.piece] += one.weight
        length += one.weight * (suggesters[at] == 0)
    seen = np.flatnonzero(totals)
    candidates = seen[np.argsort(-totals[seen], kind="mergesort")[: most_candidates(tokens)]]
    places = np.full(pieces, _NONE, np.int32)
    places[candidates] = np.arange(len(candidates))

    counts = np.zeros((len(candidates), SUGGESTERS), np.float32)
    traits = np.zeros((len(candidates), TRAITS), np.float32)
    links = np.zeros((len(candidates), tokens), np.float32)
    first = 0
    for last in np.flatnonzero(suggested["piece"] == END):
        for at in range(first + 1, last + 1):
            one, place = suggested[at], places[suggested[at].piece]
            if place != _NONE:
                share, where = one.weight / totals[one.piece], (at - first - 1) / (last - first)
                counts[place, suggesters[at]] += one.weight
                traits[place, PLACE] += share * where
                traits[place, SPREAD] += share * where * where
                _spread(links[place], one, one.weight)
        first = int(last) + 1
    for place, row in enumerate(traits):
        row[SPREAD] = 3 * np.sqrt(max(row[SPREAD] - row[PLACE] ** 2, 0))
        for suggester in range(SUGGESTERS):
            row[COUNTS + suggester] = _level(counts[place, suggester])
        _normalise(links[place], _FLOOR / 10)
    return SuggestionIndex(
        suggested, suggesters, earlier, latest, places, candidates, counts, traits, links, length
    )


def index_suggestions(suggestions: Sequence[Array], pieces: int, tokens: int) -> SuggestionIndex:
    """From each suggester's suggestions for a sentence of `tokens` tokens."""
    suggesters = np.repeat(np.arange(SUGGESTERS, dtype=np.uint8), list(map(len, suggestions)))
    # NumPy joins records field by field, and plain numbers many times faster.
    joined = np.concatenate([one.view(np.int64) for one in suggestions]).view(SUGGESTED)
    return _build_index(joined, suggesters, pieces, tokens)


@hot_kernel
def _matched(suggested: Array, at: int, prefix: Array) -> int:
    """How many of the prefix's last pieces end here. The very last one does."""
    most = min(len(prefix), CONTEXTS[-1])
    for back in range(1, most):
        if suggested[at - back].piece != prefix[-1 - back]:
            return back
    return most


@hot_kernel
def _count_match(
    index: SuggestionIndex, at: int, matched: int, features: Features, soon: Array
) -> None:
    """Count what follows a suggestion of the prefix's last pieces."""
    suggested, suggester = index.suggested, index.suggesters[at]
    weight, place = suggested[at + 1].weight, index.places[suggested[at + 1].piece]
    _spread(features.sources[LAST], suggested[at], suggested[at].weight * 3**matched)
    _spread(features.sources[NEXT], suggested[at + 1], weight * 3**matched)
    for order in range(len(CONTEXTS)):
        if matched >= CONTEXTS[order]:
            features.overall[MATCHES + len(CONTEXTS) * suggester + order] += weight
            if place != _NONE:
                features.candidates[place, BY_SUGGESTER + _EACH * suggester + 1 + order] += weight
    for ahead in range(at + 2, at + 1 + _LOOK_AHEAD):
        if suggested[ahead - 1].piece == END:
            break
        later = index.places[suggested[ahead].piece]
        if later != _NONE:
            soon[later] += suggested[ahead].weight * matched / CONTEXTS[-1]


@hot_kernel
def _note_use(index: SuggestionIndex, prefix: Array, features: Features) -> None:
    """Take the last piece from the counts that are left."""
    place = index.places[prefix[-1]]
    if place != _NONE:
        row = features.candidates[place]
        features.overall[DONE] += min(max(index.counts[place, 0] - row[USED], 0), 1) / index.length
        row[USED] += 1
        row[RECENT] = 1
        for suggester, count in enumerate(index.counts[place]):
            row[BY_SUGGESTER + _EACH * suggester] = _level(count - row[USED])
    features.overall[LATENESS] = min(len(prefix) / index.length, 2)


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
def _advance(index: SuggestionIndex, prefix: Array, features: Features) -> None:
    """Turn the features for a prefix less its last piece into those for the whole of it."""
    rows = features.candidates[: len(index.candidates)]
    for place, row in enumerate(rows):
        row[RECENT] *= 0.7
        for suggester in range(SUGGESTERS):
            column = BY_SUGGESTER + _EACH * suggester
            if len(prefix) == 1:
                row[column] = index.traits[place, COUNTS + suggester]
            for order in range(len(CONTEXTS)):
                row[column + 1 + order] = 0
    features.overall[MATCHES:], features.sources[LAST], features.sources[NEXT] = 0, 0, 0
    soon = np.zeros(len(rows), np.float32)
    _note_use(index, prefix, features)
    at = index.latest[prefix[-1]]
    while at != _NONE:
        _count_match(index, at, _matched(index.suggested, at, prefix), features, soon)
        at = index.earlier[at]

    progress = (features.overall[DONE] + features.overall[LATENESS]) / 2
    for place, row in enumerate(rows):
        row[SOON] = max(0.7 * row[SOON], _level(soon[place]))
        row[AHEAD] = 2 * (index.traits[place, PLACE] - progress)
        row[APART] = abs(row[AHEAD])
        for suggester in range(SUGGESTERS):
            column = BY_SUGGESTER + _EACH * suggester + 1
            for order in range(len(CONTEXTS) if row[column] else 0):
                row[column + order] = _level(row[column + order])
    for column in range(MATCHES, len(features.overall)):
        features.overall[column] = _level(features.overall[column])
    _trace_sources(features.sources, index.links.shape[1], progress)


@kernel
def advance_each(index: SuggestionIndex, prefixes: Array, features: Features) -> None:
    """Bring the features for several prefixes up to date, after each has grown by a piece."""
    for row, prefix in enumerate(prefixes):
        if prefix[-1] != END:
            own = Features(features.candidates[row], features.overall[row], features.sources[row])
            _advance(index, prefix, own)


@kernel
def follow(index: SuggestionIndex, pieces: Array, features: Features) -> None:
    """Fill blank features for every prefix of these pieces, of which the first is START."""
    for step in range(len(pieces)):
        here = Features(features.candidates[step], features.overall[step], features.sources[step])
        if step:
            _copy(features.candidates[step - 1].ravel(), here.candidates.ravel())
            here.overall[DONE] = features.overall[step - 1, DONE]
            _copy(features.sources[step - 1, COVERED], here.sources[COVERED])
        _advance(index, pieces[: step + 1], here)


@hot_kernel
def _copy(source: Array, target: Array) -> None:
    """Many times faster than assigning to a slice, in Numba."""
    for at in range(len(source)):
        target[at] = source[at]
