"""BLEU and chrF++ as sacrebleu computes them, on plain text and on tokens.

sacrebleu gives no public name to chrF's statistics, so those are counted here from its n-grams.
"""

from collections import Counter
from dataclasses import replace
from string import punctuation

from sacrebleu.metrics import bleu, chrf
from sacrebleu.metrics.helpers import extract_all_char_ngrams, extract_word_ngrams

from tirgum.metrics.metric import Metric, Statistics


def _signature(scorer: bleu.BLEU | chrf.CHRF) -> str:
    # It signs only once it has seen how many references there are.
    scorer.corpus_score([""], [[""]])
    return str(scorer.get_signature())


def _bleu(scorer: bleu.BLEU) -> Metric:
    order = scorer.max_ngram_order

    def statistics(hypothesis: str, reference: str) -> Statistics:
        found = scorer.corpus_score([hypothesis], [[reference]])
        return [found.sys_len, found.ref_len, *found.counts, *found.totals]

    def from_totals(totals: Statistics) -> float:
        length, wanted, *counts = map(int, totals)
        found = scorer.compute_bleu(
            counts[:order], counts[order:], length, wanted, scorer.smooth_method
        )
        return float(found.score)

    return Metric("bleu", "BLEU", _signature(scorer), statistics, from_totals)


_CHRF = chrf.CHRF(word_order=2)


def _word_parts(word: str) -> list[str]:
    """chrF++ parts one ASCII mark from a word's end, or else from its start."""
    if len(word) > 1 and word[-1] in punctuation:
        return [word[:-1], word[-1]]
    return [word[0], word[1:]] if len(word) > 1 and word[0] in punctuation else [word]


def _chrf_ngrams(line: str) -> list[Counter[str]]:
    words = [part for word in line.split() for part in _word_parts(word)]
    of_words = (extract_word_ngrams(words, order + 1) for order in range(_CHRF.word_order))
    return [*extract_all_char_ngrams(line, _CHRF.char_order), *of_words]


def _chrf_statistics(hypothesis: str, reference: str) -> Statistics:
    """For each order: the n-grams of the hypothesis, of the reference, and of both."""
    counts = []
    for given, wanted in zip(_chrf_ngrams(hypothesis), _chrf_ngrams(reference), strict=True):
        counts += [given.total() if wanted else 0, wanted.total(), (given & wanted).total()]
    return counts


def _chrf_from_totals(totals: Statistics) -> float:
    orders = [totals[at : at + 3] for at in range(0, len(totals), 3) if all(totals[at : at + 2])]
    precision = sum(both / given for given, _, both in orders)
    recall = sum(both / wanted for _, wanted, both in orders)
    if not precision:
        return 0.0
    weight = _CHRF.beta**2
    return float(
        100 * (1 + weight) * precision * recall / (weight * precision + recall) / len(orders)
    )


PLAIN_BLEU = _bleu(bleu.BLEU(force=True))
PLAIN_CHRF = Metric("chrf", "chrF++", _signature(_CHRF), _chrf_statistics, _chrf_from_totals)
PLAIN_METRICS = (PLAIN_CHRF, PLAIN_BLEU)

# Scores on tokens are far higher, so their signatures must not pass for the usual ones.
BLEU, CHRF = (
    replace(metric, signature=f"{metric.signature}|text:tokens")
    for metric in (_bleu(bleu.BLEU(tokenize="none", force=True)), PLAIN_CHRF)
)
