"""Corpus METEOR as Meteor 1.5 defines it for English, on exact matches with case kept."""

import heapq
import html
from collections import Counter, defaultdict
from functools import lru_cache
from itertools import accumulate, pairwise
from operator import itemgetter, or_

from tirgum.metrics.metric import Metric, Statistics

ALPHA, BETA, GAMMA, DELTA = 0.85, 0.2, 0.6, 0.75

# Finding the fewest chunks is NP-hard. These limits bound the work for each token.
_BEAM = 64
_STARTS = 8
_NO_CHUNK = -1


def _most_links(hypothesis: list[str], reference: list[str]) -> int:
    """The most bigrams that a one-to-one matching keeps whole. Each saves one chunk.

    A state is the reference tokens in use (a bit each) and the one where the open chunk ends.
    Tokens that no later bigram could use are forgotten, so that few states stay distinct.
    """
    places: defaultdict[tuple[str, str], int] = defaultdict(int)
    for place, bigram in enumerate(pairwise(reference)):
        places[bigram] |= 1 << place
    options = [places[bigram] for bigram in pairwise(hypothesis)]
    wanted = list(accumulate((bits | bits << 1 for bits in reversed(options)), or_, initial=0))
    states = {(0, _NO_CHUNK): 0}
    for bits, later in zip(options, reversed(wanted[:-1]), strict=True):
        following: dict[tuple[int, int], int] = {}
        for (used, end), links in heapq.nlargest(_BEAM, states.items(), key=itemgetter(1)):
            free = bits & ~(used >> 1) & (~used if end == _NO_CHUNK else 1 << end)
            moves = [(used, _NO_CHUNK, links)]
            while free and len(moves) <= _STARTS:
                lowest = free & -free
                moves.append((used | 3 * lowest, lowest.bit_length(), links + 1))
                free ^= lowest
            for now_used, now_end, now_links in moves:
                state = (now_used & later, now_end)
                following[state] = max(now_links, following.get(state, 0))
        states = following
    return max(states.values())


@lru_cache(maxsize=1 << 16)
def _weight(token: str) -> float:
    """Punctuation, escaped or not, stands for Meteor's function words."""
    return DELTA if any(map(str.isalnum, html.unescape(token))) else 1 - DELTA


def _statistics(hypothesis: str, reference: str) -> Statistics:
    given, wanted = hypothesis.split(), reference.split()
    matched = list((Counter(given) & Counter(wanted)).elements())
    # As in the jar, a perfect segment adds no chunk.
    chunks = 0 if given == wanted else len(matched) - _most_links(given, wanted)
    weights = (sum(map(_weight, tokens)) for tokens in (given, wanted, matched))
    return *weights, len(matched), chunks


def _from_totals(totals: Statistics) -> float:
    given, wanted, matched, matches, chunks = totals
    if not matches:
        return 0.0
    mean = matched / (ALPHA * wanted + (1 - ALPHA) * given)
    return 100 * mean * (1 - GAMMA * float((chunks / matches) ** BETA))


METEOR = Metric(
    "meteor",
    "METEOR",
    f"nrefs:1|case:mixed|tok:none|kind:meteor-1.5|match:exact|function:punctuation"
    f"|alpha:{ALPHA}|beta:{BETA}|gamma:{GAMMA}|delta:{DELTA}|impl:tirgum",
    _statistics,
    _from_totals,
)
