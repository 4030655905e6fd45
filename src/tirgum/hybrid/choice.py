"""Choosing among candidates in morphemes by their agreement in words."""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from tirgum.hybrid.coverage import Renderings, scores_of
from tirgum.hybrid.mbr import MbrDecoder
from tirgum.hybrid.pieces import COPY
from tirgum.segment.marks import desegment, group_words
from tirgum.smt.decoder.faithful import Kept
from tirgum.support.arrays import Ragged, numbering, offsets_of


def _holdings(word: str, kept: Kept | None) -> list[str]:
    items = [item for token in word.split() for item in kept(token)] if kept else []
    return items + [copy[0] for copy in COPY.finditer(word)]


def choose(
    weights: Mapping[str, float], nbest: int, kept: Kept | None, wanted: Sequence[Renderings] = ()
) -> list[tuple[str, float]]:
    """The edited translation and then the `nbest` best candidates, with their gains.

    Each holds the copies and the kept items that the first candidate holds.
    """
    candidates = [list(map(" ".join, group_words(candidate.split()))) for candidate in weights]
    plain = {word: desegment(word) for candidate in candidates for word in candidate}
    marked = {plain[word]: word for word in reversed(plain)}  # of two ways to cut it, the first
    numbers, words = numbering(marked), list(marked.values())
    rows = [[numbers[plain[word]] for word in candidate] for candidate in candidates]
    held = [_holdings(word, kept) for word in words]

    items = np.array([number for row in rows for number in row], np.int32)
    shares = np.array(list(weights.values())) / sum(weights.values())
    ragged = Ragged(items, offsets_of(list(map(len, rows))))
    mbr = MbrDecoder(list(marked), ragged, shares, scores_of(words, wanted).toarray())
    contents = [Counter(item for number in row for item in held[number]) for row in rows]
    sound = [at for at, row in enumerate(rows) if row and contents[at] == contents[0]]
    sound.sort(key=lambda at: -mbr.gains[at])
    edited, gain = mbr.edit(sound[0], np.array(list(map(bool, held))))
    chosen = [(edited.tolist(), gain), *((rows[at], mbr.gains[at]) for at in sound[:nbest])]
    return [(" ".join(words[number] for number in row), float(gain)) for row, gain in chosen]
