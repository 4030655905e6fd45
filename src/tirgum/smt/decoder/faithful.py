"""What a translation must keep, and leaving out the phrase pairs that do not keep it."""

import zlib
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

import numpy as np

from tirgum.smt.decoder.options import NO_PHRASE
from tirgum.smt.phrases.table import PhraseTable
from tirgum.support.arrays import Array, offsets_of, ranges, row_of_each_item, take_rows

Kept = Callable[[str], Iterable[str]]  # what a word of either language holds that must be kept


class Rules(NamedTuple):
    copy: Callable[[str], str] = str  # spells a source word that has no translation
    kept: Kept | None = None  # such as a word's numbers
    walls: Container[str] = ()  # source words that nothing is reordered across, such as brackets
    function_words: Container[str] = ()  # source words that need no translation of their own


PLAIN = Rules()


def _running_sums(words: list[str], tokens: Array, kept: Kept) -> Array:
    """Sums of hashes, whose differences are equal for two spans that hold the same things."""
    used, places = np.unique(tokens, return_inverse=True)
    hashes = [sum(zlib.crc32(item.encode()) for item in kept(words[number])) for number in used]
    return offsets_of(np.array(hashes, np.int64)[places])


def faithful_pairs(
    table: PhraseTable, node_at: Array, words: list[str], tokens: Array, kept: Kept
) -> tuple[PhraseTable, Array]:
    """The sound pairs of the matched phrases, as a table with no trie, and `node_at` for it."""
    starts, columns = np.nonzero(node_at != NO_PHRASE)
    nodes, first, places = np.unique(
        node_at[starts, columns], return_index=True, return_inverse=True
    )
    sums = _running_sums(words, tokens, kept)
    wanted = (sums[starts + columns + 1] - sums[starts])[first]

    first_pairs = table.first_pairs[nodes]
    pairs, offsets = ranges(first_pairs, table.first_pairs[nodes + 1] - first_pairs)
    targets, phrases = take_rows(table.targets, pairs), row_of_each_item(offsets)
    held = np.diff(_running_sums(table.target_words, targets.items, kept)[targets.offsets])
    sound = held == wanted[phrases]
    pairs, counts = pairs[sound], np.bincount(phrases[sound], minlength=len(nodes))

    renumbered = np.full_like(node_at, NO_PHRASE)
    renumbered[starts, columns] = np.where(counts[places] > 0, places, NO_PHRASE)
    targets = take_rows(table.targets, pairs)
    smaller = table._replace(
        source_keys=table.source_keys[:0],
        first_pairs=offsets_of(counts),
        target_tokens=targets.items,
        target_offsets=targets.offsets,
        translation=table.translation[pairs],
        reordering=table.reordering[pairs],
    )
    return smaller, renumbered
