"""BLEU and chrF++, by sacrebleu."""

from sacrebleu.metrics import bleu, chrf
from sacrebleu.metrics.base import Metric as Scorer

from tirgum.metrics.metric import Metric, Statistics


def _from_sacrebleu(name: str, label: str, scorer: Scorer) -> Metric:
    # sacrebleu has no public names for a metric's two halves; its own resampling calls these.
    def statistics(hypothesis: str, reference: str) -> Statistics:
        return list(scorer._extract_corpus_statistics([hypothesis], [[reference]])[0])

    def from_totals(totals: Statistics) -> float:
        return float(scorer._compute_score_from_stats(list(totals)).score)

    statistics("", "")  # It signs only once it has seen how many references a segment has.
    return Metric(name, label, str(scorer.get_signature()), statistics, from_totals)


BLEU = _from_sacrebleu("bleu", "BLEU", bleu.BLEU(tokenize="none", force=True))
CHRF = _from_sacrebleu("chrf", "chrF++", chrf.CHRF(word_order=2))
