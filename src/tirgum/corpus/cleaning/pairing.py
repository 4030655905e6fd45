"""Whether two lines translate each other, by their words, lengths and numbers.

All is learnt from the text itself. Each line is scored by word models that did not learn from it,
or a wrong pair would vouch for itself.
"""

import logging
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
import regex
from scipy.ndimage import median_filter
from scipy.special import expit, logit

from tirgum.corpus.cleaning.rules import numbers_in
from tirgum.corpus.evidence import Floats, Ints, WordEvidence
from tirgum.corpus.pairs import Pair
from tirgum.text.conventions import POOR
from tirgum.text.escape import unescape
from tirgum.text.language import Language, Languages
from tirgum.text.transliterate import consonants, to_latin

REACH = 8  # a line is compared with the other side up to this many lines before and after its own

_FOLDS, _FOLDS_IF_LARGE, _LARGE = 5, 2, 15_000  # pairs
_MOST_LEARNT = 20_000  # pairs, for each fold
_MOST_TOKENS = 150  # of a line; learning from a pair costs the square of its length
_SPAN = 200  # lines that are scored in one call
_STEM_LETTERS = 5
_LETTERS = regex.compile(r"[\p{L}\p{M}\u200c\u200d]+")
_RATIO_WINDOW = 201  # lines
_LEAST_PAIRS = 50  # fewer say too little of what a true pair looks like
_MOST_LEARNABLE_SHARE = 0.6  # of wrong pairs
_MOST_ASSUMED_SHARE = 0.15  # short lines give little evidence, and so seem wrong far more often
_EM_ROUNDS = 10
_LEAST_DOUBT = 0.75  # the probability of being wrong at which a pair is dropped

# The features of two lines, and what each is usually worth in log odds that they are a pair.
_WORDS, _WORDS_PER_LETTER, LENGTHS, _SAME_NUMBERS, _OTHER_NUMBERS = range(5)
_USUAL_WEIGHTS = np.array([2.7, 0.8, -0.7, 1.0, -2.0])
MISMATCH = "the {} of the two sides do not match"
_REASONS = {
    MISMATCH.format("words"): [_WORDS, _WORDS_PER_LETTER],
    MISMATCH.format("lengths"): [LENGTHS],
    MISMATCH.format("numbers"): [_SAME_NUMBERS, _OTHER_NUMBERS],
}
_log = logging.getLogger(__name__)


def _word_parts(language: Language) -> Callable[[str], str]:
    """What the forms of one word share: runs of its letters, or in Ge'ez script of its consonants.

    In a language with few forms, that is the word's beginning.
    """

    def parts(token: str) -> str:
        if language.conventions.morphology == POOR:
            return token[:_STEM_LETTERS]
        latin = token if language.transliterate else to_latin(token).removeprefix("{")
        is_geez = latin.isalpha() and latin.isascii()
        letters, size = (consonants(latin), 3) if is_geez else (token.casefold(), 4)
        if len(letters) <= size or not (is_geez or _LETTERS.fullmatch(token)):
            return token
        return " ".join(letters[at : at + size] for at in range(len(letters) - size + 1))

    return parts


class _Lines:
    """One side of a text."""

    def __init__(self, lines: Sequence[str], parts: Callable[[str], str]) -> None:
        parts = cache(parts)
        self.words = [" ".join(map(parts, line.split()[:_MOST_TOKENS])) for line in lines]
        self.lengths = np.array([len(line) for line in lines], float)
        self.numbers = [numbers_in(unescape(line)) for line in lines]


class Pairing:
    def __init__(self, pairs: Sequence[Pair], languages: Languages) -> None:
        self._left = _Lines([pair.left for pair in pairs], _word_parts(languages[0]))
        self._right = _Lines([pair.right for pair in pairs], _word_parts(languages[1]))
        # A text may join parts whose translators wrote more or less briefly.
        ratios = median_filter(self._right.lengths / self._left.lengths, _RATIO_WINDOW)
        self._expected_lengths = ratios * self._left.lengths
        self._count = len(pairs)

    def features(self, trusted: dict[int, int]) -> tuple[Floats, Floats]:
        """Of each left line: [line, REACH + offset] with near partners, [line] with a far one.

        Words are learnt from `trusted`, which gives some left lines their partners' places.
        """
        count, offsets = self._count, np.arange(-REACH, REACH + 1)
        folds = _FOLDS if count < _LARGE else _FOLDS_IF_LARGE
        near = (np.arange(count)[:, None] + offsets).clip(0, count - 1)
        partners = np.column_stack([near, np.arange(count)])
        words = np.zeros(partners.shape)
        for fold in range(folds):
            learnt = [line for line in trusted if line % folds != fold]
            learnt = learnt[:: 1 + len(learnt) // _MOST_LEARNT]
            evidence = WordEvidence(
                [self._left.words[line] for line in learnt],
                [self._right.words[trusted[line]] for line in learnt],
            )
            for lines in np.array_split(np.arange(fold, count, folds), 1 + count // _SPAN):
                if len(lines):
                    partners[lines, -1] = np.roll(lines, len(lines) // 2)
                    words[lines] = self._word_scores(evidence, lines, partners[lines])
        found = self._with_lengths_and_numbers(words, partners)
        return found[:, :-1], found[:, -1]

    def _word_scores(self, evidence: WordEvidence, lines: Ints, partners: Ints) -> Floats:
        first = partners.min()
        right = self._right.words[first : partners.max() + 1]
        scores = evidence.scores([self._left.words[line] for line in lines], right, [(1, 1)])
        return np.take_along_axis(scores[1, 1], partners - first, axis=1)

    def _with_lengths_and_numbers(self, words: Floats, partners: Ints) -> Floats:
        """[line, partner, feature]"""
        expected = self._expected_lengths[:, None]
        found = self._right.lengths[partners]
        size = np.sqrt(expected + found)
        own, others = self._left.numbers, self._right.numbers
        same = np.zeros(partners.shape)
        for line in filter(own.__getitem__, range(self._count)):
            same[line] = [len(own[line] & others[partner]) for partner in partners[line]]
        counts = np.array(list(map(len, own)))[:, None] + np.array(list(map(len, others)))[partners]
        columns = np.arcsinh(words / 2), words / size, np.sqrt(2) * abs(found - expected) / size
        return np.stack([*columns, np.log1p(same), np.log1p(counts - 2 * same)], axis=-1)


def usual_scores(features: Floats) -> Floats:
    """Higher for a likelier pair, with no need for a part of the text that is known to be right."""
    return np.asarray(features @ _USUAL_WEIGHTS)


def _wrong_share(scores: Floats, unrelated: Floats) -> float:
    """By Storey's method: the pairs that score as low as unrelated lines do must be unrelated."""
    shares = np.array([0.1, 0.25, 0.5])
    below = (scores[:, None] <= np.quantile(unrelated, shares)).mean(axis=0)
    return float((below / shares).min())


def _log_odds(pairs: Floats, unrelated: Floats, wrong_share: float) -> Floats:
    """That each pair is a true one, by a classifier that learns less from the doubtful ones."""
    from sklearn.linear_model import LogisticRegression

    classifier = LogisticRegression(max_iter=1000, warm_start=True)
    examples, labels = np.vstack([pairs, unrelated]), np.repeat([1, 0], len(pairs))
    trust = np.ones(len(pairs))
    for _ in range(_EM_ROUNDS):
        weights = np.append(trust / trust.mean(), np.ones(len(pairs)))
        log_odds = classifier.fit(examples, labels, weights).decision_function(pairs)
        trust = expit(log_odds - logit(wrong_share))
    return np.asarray(log_odds)


def mismatches(pairs: Floats, unrelated: Floats) -> dict[int, str]:
    """The places of the pairs that are likely to be wrong, each with its strongest reason.

    Both arguments are [pair, feature]. The share of wrong pairs is estimated first, so a clean text
    loses next to nothing.
    """
    if len(pairs) < _LEAST_PAIRS:
        return {}
    share = max(_wrong_share(usual_scores(pairs), usual_scores(unrelated)), 1 / len(pairs))
    if share > _MOST_LEARNABLE_SHARE:
        _log.warning("warning: neither words nor lengths show that these lines are translations")
        return {}
    threshold = logit(min(share, _MOST_ASSUMED_SHARE)) - logit(_LEAST_DOUBT)
    wrong = np.flatnonzero(_log_odds(pairs, unrelated, share) < threshold)
    losses = (pairs - np.median(pairs, axis=0)) * _USUAL_WEIGHTS
    by_reason = np.column_stack([losses[:, columns].sum(axis=1) for columns in _REASONS.values()])
    return {int(at): list(_REASONS)[by_reason[at].argmin()] for at in wrong}
