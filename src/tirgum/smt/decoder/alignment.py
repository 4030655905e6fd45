"""The word alignment of a translation, from the phrase table's entries for single source words.

So it needs nothing that a table from Moses, or a model of any format version, does not hold.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache

import numpy as np

from tirgum.smt import trie
from tirgum.smt.phrases.table import PhraseTable
from tirgum.support.arrays import numbering, take_rows

Alignment = list[tuple[int, int]]  # the places of a source token and a target token, sorted
Span = Sequence[int]  # the start and the end of some source tokens

_LEAST_SCORE = 1e-5  # a weaker link is chance


class WordAligner:
    def __init__(self, table: PhraseTable, copy: Callable[[str], str]) -> None:
        """`copy` spells a source token that a translation has copied."""
        self._table, self._copy, self._numbers = table, copy, numbering(table.source_words)
        self.translations = cache(self._look_up)

    def _look_up(self, word: str) -> dict[str, float]:
        """Each target token, with its share of p(source | target) × p(target | source)."""
        table, number = self._table, self._numbers.get(word, len(self._numbers))
        (node,), (found,) = trie.children(table.source_keys, *np.array([[trie.ROOT], [number]]))
        pairs = np.arange(*table.first_pairs[node : node + 2]) if found else np.empty(0, int)
        tokens, offsets = take_rows(table.targets, pairs)
        weights = np.exp(table.translation[pairs, 0] + table.translation[pairs, 2])
        used, places = np.unique(tokens, return_inverse=True)
        lengths = np.diff(offsets)
        totals = np.bincount(places, (weights / lengths).repeat(lengths), len(used))
        words = map(table.target_words.__getitem__, used.tolist())
        return dict(zip(words, totals.tolist(), strict=True)) | {self._copy(word): np.inf}

    def align(self, source: list[str], target: list[str], spans: Iterable[Span]) -> Alignment:
        """Link each target token to the likeliest source token in its span, if any is likely."""
        translations = list(map(self.translations, source))
        options = {}
        for at, (token, (start, end)) in enumerate(zip(target, spans, strict=True)):
            scores = [own.get(token, 0) for own in translations[start:end]]
            if (best := max(scores)) >= _LEAST_SCORE or end - start == 1:
                options[at] = [start + n for n, score in enumerate(scores) if score == best]

        # Of a repeated source word, a token takes a free one, near its neighbours' partners.
        links = {at: places[0] for at, places in options.items() if not places[1:]}
        taken = defaultdict[str, set[int]](set)
        for at in sorted(options.keys() - links.keys()):
            near = [links[n] for n in (at - 1, at + 1, at - 2, at + 2) if n in links]
            anchor, own = near[0] if near else at * len(source) / len(target), taken[target[at]]
            links[at] = min((place in own, abs(place - anchor), place) for place in options[at])[2]
            own.add(links[at])
        return sorted((place, at) for at, place in links.items())
