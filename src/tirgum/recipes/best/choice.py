"""Choosing among drafts in morphemes by their agreement in words, without losing what is kept."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from tirgum.recipes.best.consensus import Consensus
from tirgum.recipes.best.pieces import COPY
from tirgum.segment.marks import desegment, group_words
from tirgum.smt.arrays import Ragged, numbering, offsets_of
from tirgum.smt.decoder.faithful import Kept


def _holdings(word: str, kept: Kept | None) -> list[str]:
    items = [item for token in word.split() for item in kept(token)] if kept else []
    return items + [copy[0] for copy in COPY.finditer(word)]


def choose(votes: Mapping[str, float], nbest: int, kept: Kept | None) -> list[tuple[str, float]]:
    """The consensus and then the `nbest` best drafts, with their gains.

    Each holds the copies and the kept items that the first draft holds.
    """
    drafts = [list(map(" ".join, group_words(draft.split()))) for draft in votes]
    plain = {word: desegment(word) for draft in drafts for word in draft}
    marked = {plain[word]: word for word in reversed(plain)}  # of two ways to cut it, the first
    numbers, words = numbering(marked), list(marked.values())
    rows = [[numbers[plain[word]] for word in draft] for draft in drafts]
    held = [_holdings(word, kept) for word in words]

    items = np.array([number for row in rows for number in row], np.int32)
    shares = np.array(list(votes.values())) / sum(votes.values())
    consensus = Consensus(list(marked), Ragged(items, offsets_of(list(map(len, rows)))), shares)
    contents = [Counter(item for number in row for item in held[number]) for row in rows]
    sound = [at for at, row in enumerate(rows) if row and contents[at] == contents[0]]
    sound.sort(key=lambda at: -consensus.gains[at])
    mixed, gain = consensus.improve(sound[0], np.array(list(map(bool, held))))
    chosen = [(mixed.tolist(), gain), *((rows[at], consensus.gains[at]) for at in sound[:nbest])]
    return [(" ".join(words[number] for number in row), float(gain)) for row, gain in chosen]
