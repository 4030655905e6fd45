"""Learning to rank in two passes, the second of which sees what the first made of the text."""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set

import numpy as np
from numpy.typing import NDArray

from tirgum.segment.ranking.candidates import Affixes, Candidate
from tirgum.segment.ranking.neighbours import (
    MATE_ATTRIBUTES,
    MATE_FEATURES,
    WORD_ATTRIBUTES,
    WORD_FEATURES,
    Paradigms,
    Vocabulary,
)
from tirgum.segment.ranking.weights import Row, Weights

Describe = Callable[[str, Sequence[Candidate]], list[Row]]
Choices = Mapping[str, Sequence[Candidate]]  # by word
Analysed = dict[str, Candidate]  # by word

_BATCH = 200  # words, whose rows then stay in the processor's cache
_PARTS = 3  # of the labels; each first-pass model is kept from seeing one
_MARGIN = 8.0  # a candidate that the first pass puts this far below its best is dropped


def choose(choices: Choices, describe: Describe, weights: Weights) -> Analysed:
    """Each word's best candidate."""
    doubtful = {word: candidates for word, candidates in choices.items() if len(candidates) > 1}
    chosen = {word: candidates[0] for word, candidates in choices.items()}
    for word, scores in _score(doubtful, describe, weights):
        chosen[word] = choices[word][int(scores.argmax())]
    return chosen


def _score(
    choices: Choices, describe: Describe, weights: Weights
) -> Iterator[tuple[str, NDArray[np.float64]]]:
    words = list(choices)
    for start in range(0, len(words), _BATCH):
        batch = words[start : start + _BATCH]
        groups = [describe(word, choices[word]) for word in batch]
        yield from zip(batch, weights.scores(groups), strict=True)


def learn_ranking(
    labelled: Analysed, unlabelled: Set[str], affixes: Affixes, c: float
) -> tuple[Weights, Analysed]:
    """The second pass's weights, and its analyses of the unlabelled words."""
    examples = {
        word: list(dict.fromkeys([label, *affixes.candidates(word)]))
        for word, label in labelled.items()
    }
    part_of = {word: number % _PARTS for number, word in enumerate(examples)}

    vocabulary = Vocabulary(unlabelled | labelled.keys(), affixes)
    groups = [vocabulary.rows(word, examples[word]) for word in examples]
    samples = [[part_of[word] != part for word in examples] for part in range(_PARTS)]
    first = Weights.fit(WORD_ATTRIBUTES, WORD_FEATURES, groups, c, samples)
    choices = {word: affixes.candidates(word) for word in sorted(unlabelled)}
    by_part, agreed, shortlists = _first_pass(choices, vocabulary.rows, first)

    # A model that had seen a word's label would cut its mates to match, and the second pass would
    # trust mates more than they deserve. So a word's mates come from the model that has not.
    unaware = [Paradigms(guesses | labelled, labelled, affixes) for guesses in by_part]
    groups = [unaware[part_of[word]].rows(word, examples[word]) for word in examples]
    second = Weights.fit(MATE_ATTRIBUTES, MATE_FEATURES, groups, c, [[True] * len(groups)])
    return second, choose(shortlists, Paradigms(agreed | labelled, labelled, affixes).rows, second)


def _first_pass(
    choices: Choices, describe: Describe, weights: Weights
) -> tuple[list[Analysed], Analysed, Choices]:
    """Each model's choices, those of their mean, and the candidates that come near to those."""
    by_part: list[Analysed] = [{} for _ in range(_PARTS)]
    agreed, shortlists = {}, {}
    for word, scores in _score(choices, describe, weights):
        candidates = choices[word]
        for guesses, best in zip(by_part, scores.argmax(axis=0).tolist(), strict=True):
            guesses[word] = candidates[best]
        means = (scores.sum(axis=1) / _PARTS).tolist()
        top = max(means)
        agreed[word] = candidates[means.index(top)]
        shortlists[word] = [
            one for one, mean in zip(candidates, means, strict=True) if mean >= top - _MARGIN
        ]
    return by_part, agreed, shortlists
