"""NLTK's METEOR: the mean of segment scores, on exact matches with case kept."""

from types import SimpleNamespace

import nltk
from nltk.translate.meteor_score import single_meteor_score

from tirgum.metrics.metric import Metric, Statistics

_PARAMETERS = {"alpha": 0.9, "beta": 3.0, "gamma": 0.5}  # NLTK's defaults
# Its stemmer and its WordNet, which is a download, are for English.
_EXACT = {
    "preprocess": str,
    "stemmer": SimpleNamespace(stem=str),
    "wordnet": SimpleNamespace(synsets=lambda word: []),
}


def _statistics(hypothesis: str, reference: str) -> Statistics:
    return single_meteor_score(reference.split(), hypothesis.split(), **_EXACT, **_PARAMETERS), 1


METEOR_NLTK = Metric(
    "meteor_nltk",
    "METEOR (NLTK)",
    "nrefs:1|case:mixed|tok:none|match:exact|mean:segments|"
    + "".join(f"{name}:{value}|" for name, value in _PARAMETERS.items())
    + f"nltk:{nltk.__version__}",
    _statistics,
    lambda totals: 100 * totals[0] / totals[1],
)
