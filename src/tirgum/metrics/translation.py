"""The metrics that translations are scored by as tokens, in the paper's way."""

from tirgum.metrics.meteor import METEOR
from tirgum.metrics.meteor_nltk import METEOR_NLTK
from tirgum.metrics.ngrams import BLEU, CHRF
from tirgum.metrics.ter import TER

METRICS = (BLEU, CHRF, TER, METEOR, METEOR_NLTK)
