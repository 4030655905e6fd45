"""The training pairs, aligned, in the units that suggesters use: morphemes, words and pieces."""

from typing import NamedTuple

import numpy as np

from tirgum.hybrid.model import UNLINKED, Memory
from tirgum.hybrid.pieces import SPACE, Pieces
from tirgum.hybrid.settings import MAX_SOURCE
from tirgum.segment.marks import group_words
from tirgum.smt.align.aligner import align
from tirgum.smt.align.bitext import Bitext
from tirgum.support.arrays import (
    Array,
    Ragged,
    Text,
    encode,
    offsets_of,
    row_of_each_item,
    spell,
    take_rows,
)


class Aligned(NamedTuple):
    bitext: Bitext
    links: Ragged

    def take(self, pairs: Array) -> "Aligned":
        sides = (Text(side.words, take_rows(side.rows, pairs)) for side in self.bitext)
        return Aligned(Bitext(*sides), take_rows(self.links, pairs))


def lines_of(text: Text) -> list[str]:
    return spell(np.array(text.words, object), text.rows)


def in_words(line: str) -> str:
    """Each word as one token that still shows its morphemes: `zI*▁seber▁+e`."""
    return " ".join(map(SPACE.join, group_words(line.split())))


def _projected(morphemes: Aligned, words: Text) -> Ragged:
    """The links of the morphemes, as links of the words that hold them."""
    sizes = np.array([word.count(SPACE) + 1 for word in words.words])[words.rows.items]
    places = np.arange(len(sizes)) - words.rows.offsets[row_of_each_item(words.rows.offsets)]
    links, pairs = morphemes.links.items, row_of_each_item(morphemes.links.offsets)
    targets = places.repeat(sizes)[morphemes.bitext.target.rows.offsets[pairs] + links[:, 1]]
    shape = len(morphemes.links.offsets) - 1, MAX_SOURCE, MAX_SOURCE
    keys = np.unique(np.ravel_multi_index((pairs, links[:, 0], targets), shape))
    pairs, *sides = np.unravel_index(keys, shape)
    counts = np.bincount(pairs, minlength=shape[0])
    return Ragged(np.column_stack(sides).astype(np.int32), offsets_of(counts))


def pooled_words(morphemes: Aligned, seed: int, threads: int) -> Aligned:
    """All the pairs in words, twice: aligned as words, and then by way of their morphemes.

    The two alignments err differently, and a phrase pair that both allow counts double.
    """
    source, target = morphemes.bitext
    bitext = Bitext(source, encode(map(in_words, lines_of(target))))
    own, projected = align(bitext, seed, threads), _projected(morphemes, bitext.target)
    links = Ragged(
        np.concatenate([own.items, projected.items]),
        np.append(own.offsets, own.offsets[-1] + projected.offsets[1:]),
    )
    twice = np.tile(np.arange(len(own.offsets) - 1), 2)
    return Aligned(Aligned(bitext, own).take(twice).bitext, links)


def remember(morphemes: Aligned, pieces: Pieces) -> Memory:
    """The pairs in pieces, each of which is linked to a source token of its morpheme."""
    (source, target), links = morphemes
    linked = np.full(len(target.rows.items), UNLINKED, np.int16)
    firsts = target.rows.offsets[row_of_each_item(links.offsets)]
    linked[firsts + links.items[:, 1]] = links.items[:, 0]
    spelt, offsets = take_rows(pieces.encode(target.words), target.rows.items)
    targets = spelt, offsets[target.rows.offsets]
    return Memory(source.words, *source.rows, *targets, linked.repeat(np.diff(offsets)))
