"""How far the advisers are trusted over the network, which a small corpus teaches little."""

import logging
from dataclasses import replace

from tirgum.metrics.ngrams import BLEU, CHRF
from tirgum.recipes.best.ballot import Ballot
from tirgum.recipes.best.choice import choose
from tirgum.recipes.best.engine import BestEngine
from tirgum.recipes.best.model import BestModel
from tirgum.segment.marks import desegment

log = logging.getLogger(__name__)

SHARES = (0.15, 0.5, 0.9)
_MOST_PAIRS = 200  # the shares are far apart, so these tell them apart


def with_best_share(model: BestModel, tuning: list[tuple[str, str]], threads: int) -> BestModel:
    """By BLEU plus chrF++ on words. Each tuning source must be one stretch."""
    pairs = tuning[:: -(-len(tuning) // _MOST_PAIRS)]
    sources, references = [source for source, _ in pairs], [desegment(one) for _, one in pairs]
    engine = BestEngine(replace(model, joins=True), threads)

    def decide(source: str, ballot: Ballot) -> list[str]:
        return [engine.finish(source, choose(ballot.votes(s), 1, None)[0][0]) for s in SHARES]

    outputs = zip(*engine.poll(sources, engine.advise(sources), decide), strict=True)
    scores = [BLEU.score(lines, references) + CHRF.score(lines, references) for lines in outputs]
    share = SHARES[scores.index(max(scores))]
    log.info("the advisers get %.0f%% of the votes", 100 * share)
    return replace(model, advisers_share=share)
