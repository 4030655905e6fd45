"""How well guessed analyses agree with labelled ones. Only cuts count, not the pieces' roles."""

from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple

from tirgum.segment.marks import Analysis
from tirgum.segment.tags import to_tags

Pairs = Iterable[tuple[Analysis, Analysis]]  # each a guess, then the label of the same word
Confusions = Counter[tuple[str, str]]  # characters, by true tag and then guessed tag


class Counts(NamedTuple):
    """One word's part in the scores. Counts add up, so words can be resampled."""

    right: int  # cuts in both analyses
    guessed: int
    wanted: int
    whole: int  # words with every cut right
    words: int


class Scores(NamedTuple):
    """Percentages. A share of nothing is 0."""

    precision: float
    recall: float
    f1: float
    accuracy: float


def cuts(analysis: Analysis) -> set[int]:
    """The boundaries inside a word; its two ends are given, so they earn nothing."""
    return set(accumulate(map(len, analysis.pieces[:-1])))


def count_cuts(guessed: set[int], wanted: set[int]) -> Counts:
    return Counts(len(guessed & wanted), len(guessed), len(wanted), int(guessed == wanted), 1)


def word_counts(guess: Analysis, label: Analysis) -> Counts:
    return count_cuts(cuts(guess), cuts(label))


def boundary_scores(counts: Iterable[Counts]) -> Scores:
    """Precision, recall and F1 of the cuts, and the accuracy of whole words."""
    total = Counts(*map(sum, zip(Counts(0, 0, 0, 0, 0), *counts, strict=True)))
    return Scores(
        _percent(total.right, total.guessed),
        _percent(total.right, total.wanted),
        _percent(2 * total.right, total.guessed + total.wanted),
        _percent(total.whole, total.words),
    )


def tag_confusions(pairs: Pairs, scheme: str = "BIE") -> Confusions:
    return Counter(
        tags
        for guess, label in pairs
        for tags in zip(to_tags(label.pieces, scheme), to_tags(guess.pieces, scheme), strict=True)
    )


def tag_scores(confusions: Confusions) -> Scores:
    """The paper's measure: each tag's scores, averaged with its true frequency as the weight."""
    wanted: Counter[str] = Counter()
    guessed: Counter[str] = Counter()
    for (true, guess), characters in confusions.items():
        wanted[true] += characters
        guessed[guess] += characters
    precision = recall = f1 = 0.0
    for tag in sorted(wanted):
        right, weight = confusions[tag, tag], wanted[tag] / wanted.total()
        precision += weight * _percent(right, guessed[tag])
        recall += weight * _percent(right, wanted[tag])
        f1 += weight * _percent(2 * right, guessed[tag] + wanted[tag])
    return Scores(precision, recall, f1, accuracy=recall)  # the weights make these two equal


def _percent(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0.0
