"""Training a whole system from parallel lines of tokens."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from tirgum.errors import TirgumError
from tirgum.hybrid.candidates import Candidates
from tirgum.hybrid.choice import choose
from tirgum.hybrid.corpus import Aligned, in_words, pooled_words, remember
from tirgum.hybrid.engine import HybridEngine
from tirgum.hybrid.examples import AlignedText, Example, examples_from, held_out_examples
from tirgum.hybrid.model import Components, HybridModel
from tirgum.hybrid.neural.training import train_network
from tirgum.hybrid.pieces import SPACE, Pieces
from tirgum.hybrid.settings import NetworkSettings
from tirgum.hybrid.suggestions.suggesters import suggesters_of
from tirgum.metrics.ngrams import BLEU, CHRF
from tirgum.segment.marks import desegment
from tirgum.smt.align.aligner import align
from tirgum.smt.align.bitext import alignable_pairs, why_unalignable
from tirgum.smt.settings import PhraseSettings
from tirgum.smt.tune.rounds import tune
from tirgum.support.files import Parallel

log = logging.getLogger(__name__)

LEAST_PAIRS = 200
_SHARES = (0.15, 0.5, 0.9)  # that the suggestions may get; a small corpus trains a network poorly
_LEAST_LEAD = 1.0  # that a larger share needs over a smaller; less is chance on so few pairs
_MOST_PAIRS = 200  # the shares are far apart, so these tell them apart


class TrainingData(NamedTuple):
    """All that comes before the network."""

    components: Components
    pieces: Pieces
    training: list[Example]
    tuning: list[Example]
    tuning_pairs: list[tuple[str, str]]  # those that the examples were made of
    curve: list[float]  # the BLEU of each round in which the system in morphemes was tuned


def _usable(text: Parallel, max_length: int) -> list[tuple[str, str]]:
    return [pair for pair in zip(*text, strict=True) if not why_unalignable(*pair, max_length)]


def prepare(
    training: Parallel,
    tuning: Parallel,
    monolingual: list[str],
    settings: PhraseSettings,
    seed: int,
    threads: int,
    is_background: Sequence[bool] = (),
) -> TrainingData:
    """`monolingual` holds the training targets. The language models get all but the background."""
    targets, references, monolingual = (
        [line.replace(SPACE, " ") for line in lines]
        for lines in (training[1], tuning[1], monolingual)
    )
    if (count := len(_usable((training[0], targets), settings.max_length))) < LEAST_PAIRS:
        raise TirgumError(
            f"{count} training pairs can be aligned, but a network needs {LEAST_PAIRS}; "
            "use the recipe paper"
        )
    if not (usable := _usable((tuning[0], references), settings.max_length)):
        raise TirgumError(f"no tuning pair has 1 to {settings.max_length} tokens a side")

    far = np.array(is_background or [False] * len(targets))
    if far.any():
        monolingual = list((Counter(monolingual) - Counter(compress(targets, far))).elements())
    bitext, kept = alignable_pairs(training[0], targets, settings.max_length)
    morphemes = Aligned(bitext, align(bitext, seed, threads))
    text = AlignedText(morphemes, pooled_words(morphemes, seed, threads), monolingual, far[kept])
    in_each_unit = references, list(map(in_words, references))
    (of_morphemes, curve), (of_words, _) = (
        tune(table, lm, (tuning[0], wanted), settings, seed, threads)
        for (table, lm), wanted in zip(text.parts(settings, threads), in_each_unit, strict=True)
    )
    pieces = Pieces.learn(targets)
    components = Components(of_morphemes, of_words, remember(morphemes, pieces))
    unlinked = [(*pair, np.empty((0, 2), int)) for pair in usable]
    return TrainingData(
        components,
        pieces,
        held_out_examples(text, components, pieces, settings, seed, threads),
        examples_from(suggesters_of(components, pieces, threads), unlinked, pieces),
        usable,
        curve,
    )


def with_best_share(model: HybridModel, tuning: list[tuple[str, str]], threads: int) -> HybridModel:
    """By BLEU plus chrF++ on words. Each tuning source must be one chunk."""
    pairs = tuning[:: -(-len(tuning) // _MOST_PAIRS)]
    sources, references = [source for source, _ in pairs], [desegment(one) for _, one in pairs]
    engine = HybridEngine(model, threads)

    def decide(source: str, candidates: Candidates) -> list[str]:
        wanted = engine.coverage.wanted(source)
        texts = (choose(candidates.weights(share), 1, None, wanted)[0][0] for share in _SHARES)
        return [engine.with_copies(source, desegment(text)) for text in texts]

    outputs = zip(*engine.sample(sources, engine.suggest(sources), decide), strict=True)
    scores = [BLEU.score(lines, references) + CHRF.score(lines, references) for lines in outputs]
    share = _SHARES[np.argmax(scores - _LEAST_LEAD * np.arange(len(scores)))]
    log.info("the suggestions get %.0f%% of the weight in MBR decoding", 100 * share)
    return replace(model, suggestions_share=share)


def train(data: TrainingData, settings: NetworkSettings, seed: int, threads: int) -> HybridModel:
    network = train_network(data.training, data.tuning, data.pieces, settings, seed, threads)
    model = HybridModel(data.components, network, settings.drafts, _SHARES[0])
    return with_best_share(model, data.tuning_pairs, threads)
