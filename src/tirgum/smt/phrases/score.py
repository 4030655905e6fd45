"""From an aligned corpus to a table with Moses' four translation and six reordering scores."""

import numpy as np

from tirgum.errors import TirgumError
from tirgum.smt import trie
from tirgum.smt.align.bitext import Bitext
from tirgum.smt.phrases.extract import Side, extract, make_side
from tirgum.smt.phrases.lexical import Spans, lexical_weights, token_probabilities
from tirgum.smt.phrases.table import PhraseTable, make_table
from tirgum.support.arrays import Array, Ragged, Text, row_of_each_item, take_spans
from tirgum.support.threads import in_threads

ORIENTATION_SMOOTHING = 0.5


def _sides(bitext: Bitext, links: Ragged) -> tuple[Side, Side]:
    source, target = bitext.source.rows, bitext.target.rows
    pairs = row_of_each_item(links.offsets)
    sources = source.offsets[pairs] + links.items[:, 0]
    targets = target.offsets[pairs] + links.items[:, 1]
    return make_side(source, sources, targets), make_side(target, targets, sources)


def _orientation_probabilities(by_pair: Ragged, orientations: Array) -> Array:
    cells = 3 * row_of_each_item(by_pair.offsets) + orientations[by_pair.items]
    totals = np.diff(by_pair.offsets)[:, None]
    counts = np.bincount(cells, minlength=3 * len(totals)).reshape(-1, 3)
    smoothed = (counts + ORIENTATION_SMOOTHING) / (totals + 3 * ORIENTATION_SMOOTHING)
    return np.asarray(smoothed, np.float32)


def build_table(
    bitext: Bitext, links: Ragged, longest: int, threads: int, weights: Array | None = None
) -> PhraseTable:
    """`weights` says how much each sentence pair counts in the phrases' probabilities."""
    sides = _sides(bitext, links)
    found = extract(*sides, longest)
    if not len(found):
        raise TirgumError(f"no phrase pair of up to {longest} tokens fits the word alignment")
    spans = (
        Spans(found["source_start"], found["source_length"], found["target_start"]),
        Spans(found["target_start"], found["target_length"], found["source_start"]),
    )

    def number_phrases(side: int) -> Array:
        return trie.build(sides[side].sentences.items, spans[side].starts, spans[side].lengths)[1]

    phrases = in_threads(number_phrases, range(2), threads)
    pairs = trie.key_of(*phrases)
    order = np.argsort(pairs, kind="stable")
    by_pair = Ragged(order, np.flatnonzero(np.diff(pairs[order], prepend=-1, append=-1)))
    examples, counts, mass = order[by_pair.offsets[:-1]], np.diff(by_pair.offsets), None
    if weights is not None:
        mass = weights[row_of_each_item(bitext.source.rows.offsets)][found["source_start"]]
        counts = np.add.reduceat(mass[order], by_pair.offsets[:-1])

    def describe(side: int) -> tuple[Text, Array, Array]:
        """This side's phrases, with their probability and lexical weight given the other's."""
        own, given, at = sides[side], phrases[1 - side], spans[side]
        rows = take_spans(own.sentences.items, at.starts[examples], at.lengths[examples])
        return (
            Text(bitext[side].words, rows),
            counts / np.bincount(given, mass)[given[examples]],
            lexical_weights(own, at, by_pair, token_probabilities(own, sides[1 - side])),
        )

    (sources, *inverse), (targets, *direct) = in_threads(describe, range(2), threads)
    reordering = [_orientation_probabilities(by_pair, found[way]) for way in ("previous", "next")]
    return make_table(sources, targets, np.column_stack(inverse + direct), np.hstack(reordering))
