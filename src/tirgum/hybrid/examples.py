"""The network's training examples: pairs with suggestions.

A system is nearly always right about a pair that it was trained on, and a network would learn to
obey it. So the pairs are split into folds, and each gets suggestions from systems of the rest.
"""

from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from tirgum.hybrid.corpus import Aligned, in_words, lines_of
from tirgum.hybrid.model import Components
from tirgum.hybrid.pieces import END, FIRST_COPY, START, Pieces, copies_in
from tirgum.hybrid.suggestions.suggester import Suggester, Suggestions, translations_in
from tirgum.hybrid.suggestions.suggesters import suggest_all, suggesters_of
from tirgum.segment.marks import is_stem
from tirgum.smt.decoder.decoder import BATCH_LINES
from tirgum.smt.lm.estimate import estimate
from tirgum.smt.lm.model import LanguageModel
from tirgum.smt.phrases.score import build_table
from tirgum.smt.phrases.table import PhraseTable
from tirgum.smt.settings import PhraseSettings
from tirgum.support.arrays import Array
from tirgum.support.progress import Advance, progress, unwatched
from tirgum.support.threads import in_threads

FOLDS = 6
BACKGROUND_WEIGHT = 0.1  # of such a pair in the phrase tables


class Example(NamedTuple):
    source: str
    suggestions: Suggestions
    pieces: Array  # int64: the reference, from START to END
    is_background: bool = False


class AlignedText(NamedTuple):
    """All that the phrase-based systems are built from."""

    morphemes: Aligned
    words: Aligned  # from `pooled_words`
    monolingual: list[str]  # in morphemes: the language models' text
    is_background: Array  # bool [pairs]

    def parts(
        self, settings: PhraseSettings, threads: int
    ) -> list[tuple[PhraseTable, LanguageModel]]:
        """Those of the system in morphemes, then in words."""
        texts = self.monolingual, list(map(in_words, self.monolingual))
        weights, longest = (
            np.where(self.is_background, BACKGROUND_WEIGHT, 1),
            settings.max_phrase_length,
        )
        return [
            (build_table(*aligned, longest, threads, own), estimate(text, settings.lm_order))
            for aligned, own, text in zip(
                self[:2], (weights, np.tile(weights, 2)), texts, strict=True
            )
        ]


def _reference(target: str, links: Array, copies: list[int], pieces: Pieces) -> Array:
    """With a copy for the stem that renders each unknown word, to show where those go."""
    tokens = target.split()
    items, offsets = pieces.encode(tokens)
    spelt = [items[start:end].tolist() for start, end in pairwise(offsets)]
    for copy in copies:
        linked = links[links[:, 0] == copy - FIRST_COPY, 1]
        if stems := [at for at in linked if is_stem(tokens[at])]:
            spelt[max(stems, key=lambda at: len(tokens[at]))] = [copy]
    return np.array([START, *(piece for token in spelt for piece in token), END])


def examples_from(
    suggesters: list[Suggester],
    pairs: list[tuple[str, str, Array]],
    pieces: Pieces,
    advance: Advance = unwatched,
) -> list[Example]:
    """Each pair is a source, its target in morphemes, and their links."""
    examples = []
    for first in range(0, len(pairs), BATCH_LINES):
        batch = pairs[first : first + BATCH_LINES]
        suggested = suggest_all(suggesters, [source for source, _, _ in batch])
        for (source, target, links), suggestions in zip(batch, suggested, strict=True):
            copies = copies_in(translations_in(suggestions[0])[0])
            examples.append(Example(source, suggestions, _reference(target, links, copies, pieces)))
            advance()
    return examples


def held_out_examples(
    aligned_text: AlignedText,
    components: Components,
    pieces: Pieces,
    settings: PhraseSettings,
    seed: int,
    threads: int,
) -> list[Example]:
    """One for each training pair. Each fold's systems take their weights from `components`."""
    bitext, links = aligned_text.morphemes
    sources, targets = map(lines_of, bitext)
    pairs = list(zip(sources, targets, np.split(links.items, links.offsets[1:-1]), strict=True))
    # Two translations of one sentence share a fold, or each would give the other away.
    firsts = {source: at for at, source in reversed(list(enumerate(sources)))}
    folds = (
        np.random.default_rng(seed).permutation(len(pairs))[[firsts[one] for one in sources]]
        % FOLDS
    )
    monolingual = Counter(" ".join(line.split()) for line in aligned_text.monolingual)

    def of_fold(fold: int) -> list[Example]:
        rest = np.flatnonzero(folds != fold)
        held = [pairs[number] for number in np.flatnonzero(folds == fold)]
        less = AlignedText(
            aligned_text.morphemes.take(rest),
            aligned_text.words.take(np.append(rest, rest + len(pairs))),
            list((monolingual - Counter(target for _, target, _ in held)).elements()),
            aligned_text.is_background[rest],
        )
        morphemes, words = (
            replace(model, table=table, lm=lm)
            for model, (table, lm) in zip(components[:2], less.parts(settings, 1), strict=True)
        )
        suggesters = suggesters_of(
            Components(morphemes, words, components.memory.take(rest)), pieces, 1
        )
        examples = examples_from(suggesters, held, pieces, advance)
        marks = aligned_text.is_background[folds == fold].tolist()
        return [one._replace(is_background=mark) for one, mark in zip(examples, marks, strict=True)]

    with progress("suggesting for the training pairs", "pairs", len(pairs)) as advance:
        by_fold = in_threads(of_fold, range(FOLDS), threads)
    return [example for examples in by_fold for example in examples]
