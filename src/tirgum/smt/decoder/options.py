"""The translations on offer for each span of a batch of sentences."""

from typing import NamedTuple

import numpy as np

from tirgum.smt import features, trie
from tirgum.smt.lm.query import Automaton, score_alone
from tirgum.smt.phrases.table import PhraseTable
from tirgum.support.arrays import Array, Ragged, offsets_of, ranges, row_of_each_item, take_rows

NO_PHRASE = -1

OPTION = np.dtype(
    [
        ("score", np.float64),  # weighted; all that does not depend on context
        ("to_previous", np.float32, 3),  # weighted, for each orientation
        ("to_next", np.float32, 3),
        ("guess", np.float64),  # the whole score in a likely context; it only steers the search
        ("lm_guess", np.float32),  # its part for the language model
        ("next_guess", np.float32),  # and for to_next
        ("candidate", np.int32),
        ("next_class", np.int32),  # equal for options with the same to_next
        ("first_word", np.int32),  # in Options.words
        ("end_word", np.int32),
    ],
    align=True,
)
WORD = np.dtype(
    [
        ("number", np.int32),  # in the language model
        ("state", np.int32),  # after this word, when the phrase has no context
        ("rest", np.float32),  # the score of the phrase from this word on, likewise
    ]
)


class Candidates(NamedTuple):
    """Every translation of every phrase in a batch. No weight has a say yet."""

    phrase_at: Array  # int32 [tokens, longest phrase]: by start and length - 1, or NO_PHRASE
    first_candidates: Array  # int64 [phrases + 1]
    targets: Ragged  # int32: the table's target words, then the batch's copied words
    words: Array  # WORD, beside targets.items
    values: Array  # float32 [candidates, features.COUNT]: reordering's six are not yet chosen from
    context_gains: Array  # float32 [candidates]: see Automaton.context_gains


class Options(NamedTuple):
    """The best candidates of each phrase under some weights, best first."""

    first_options: Array  # int64 [phrases + 1]
    options: Array  # OPTION
    words: Array  # WORD


def match_phrases(table: PhraseTable, tokens: Array, offsets: Array) -> Array:
    """The node of each span that has a translation, as [token, length - 1]; otherwise NO_PHRASE."""
    ends = offsets[1:][row_of_each_item(offsets)]
    starts, nodes = np.arange(len(tokens)), np.full(len(tokens), trie.ROOT)
    columns: list[Array] = []
    while len(starts) or not columns:
        nodes, found = trie.children(table.source_keys, nodes, tokens[starts + len(columns)])
        translated = found & (table.first_pairs[nodes + 1] > table.first_pairs[nodes])
        columns.append(np.full(len(tokens), NO_PHRASE))
        columns[-1][starts[translated]] = nodes[translated]
        going_on = found & (starts + len(columns) < ends[starts])
        starts, nodes = starts[going_on], nodes[going_on]
    return np.column_stack(columns)


def gather_candidates(
    table: PhraseTable, node_at: Array, copy_at: Array, lm: Automaton, lm_numbers: Array
) -> Candidates:
    """`copy_at` gives, for each token without a translation, its number among the copied words."""
    matched = node_at != NO_PHRASE
    phrase_at = np.full(node_at.shape, NO_PHRASE, np.int32)
    nodes, phrase_at[matched] = np.unique(node_at[matched], return_inverse=True)
    phrase_at[~matched[:, 0], 0] = len(nodes) + copy_at
    copies = len(lm_numbers) - len(table.target_words)

    counts = table.first_pairs[nodes + 1] - table.first_pairs[nodes]
    pairs = ranges(table.first_pairs[nodes], counts).items
    known = take_rows(table.targets, pairs)
    targets = Ragged(
        np.append(known.items, len(table.target_words) + np.arange(copies, dtype=np.int32)),
        np.append(known.offsets, known.offsets[-1] + 1 + np.arange(copies)),
    )
    words = np.empty(len(targets.items), WORD)
    words["number"] = lm_numbers[targets.items]
    score_alone(lm, Ragged(words["number"], targets.offsets), words["state"], words["rest"])

    values = np.zeros((len(pairs) + copies, features.COUNT), np.float32)
    values[:, features.WORDS] = -np.diff(targets.offsets)
    values[:, features.PHRASES] = 1
    values[: len(pairs), features.GROUPS["TranslationModel"]] = table.translation[pairs]
    values[: len(pairs), features.GROUPS["LexicalReordering"]] = table.reordering[pairs]
    values[:, features.LANGUAGE] = words["rest"][targets.offsets[:-1]]
    values[len(pairs) :, features.UNKNOWN_WORDS] = features.UNKNOWN_WORD_VALUE
    gains = lm.context_gains[words["number"][targets.offsets[:-1]]]
    first_candidates = offsets_of(np.append(counts, np.ones(copies, np.int64)))
    return Candidates(phrase_at, first_candidates, targets, words, values, gains)


def choose_options(candidates: Candidates, weights: Array, table_limit: int) -> Options:
    context_free = weights.copy()
    context_free[features.GROUPS["LexicalReordering"]] = 0
    estimates = features.weigh(candidates.values, context_free)
    first = candidates.first_candidates
    counts = np.diff(first).clip(max=table_limit)
    chosen = np.lexsort((-estimates, row_of_each_item(first)))[ranges(first[:-1], counts).items]
    weighted = candidates.values[chosen] * weights

    options = np.empty(len(chosen), OPTION)
    options["candidate"] = chosen
    options["score"] = estimates[chosen] - weighted[:, features.LANGUAGE]
    options["to_previous"] = weighted[:, features.TO_PREVIOUS : features.TO_NEXT]
    options["to_next"] = weighted[:, features.TO_NEXT : features.DISTORTION]
    triples = options["to_next"].copy().view("V12").ravel()
    options["next_class"] = np.unique(triples, return_inverse=True)[1]

    gains = weights[features.LANGUAGE] * candidates.context_gains[chosen]
    options["lm_guess"] = weighted[:, features.LANGUAGE] + gains
    options["next_guess"] = options["to_next"].max(axis=1)
    options["guess"] = options["score"] + options["lm_guess"] + options["next_guess"]
    options["guess"] += options["to_previous"].max(axis=1)
    first_options = offsets_of(counts)
    options = options[np.lexsort((-options["guess"], row_of_each_item(first_options)))]

    all_words = Ragged(candidates.words, candidates.targets.offsets)
    words, offsets = take_rows(all_words, options["candidate"])
    options["first_word"], options["end_word"] = offsets[:-1], offsets[1:]
    return Options(first_options, options, words)
