"""Teaching the network, on pairs whose advice comes from advisers that never saw them."""

import logging
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from tirgum.recipes.best.advice.clues import Clues, blank_clues, follow, index_advice
from tirgum.recipes.best.lessons import Lesson
from tirgum.recipes.best.model import Learnt
from tirgum.recipes.best.neural.batch import padded, stack_sources
from tirgum.recipes.best.neural.network import Dice, Network
from tirgum.recipes.best.neural.optimiser import Soap
from tirgum.recipes.best.neural.spelling import SourceTraits, common_traits
from tirgum.recipes.best.neural.threads import torch_threads
from tirgum.recipes.best.neural.weights import new_network, record_of
from tirgum.recipes.best.pieces import UNKNOWN, Pieces
from tirgum.recipes.best.settings import BestRecipe
from tirgum.smt.arrays import Array
from tirgum.smt.progress import progress

log = logging.getLogger(__name__)

BATCH_PIECES = 1000
BATCHES_PER_STEP = 2  # each in a thread of its own
RATE = 0.006
_WARM_STEPS, _COOLING_SHARE = 30, 0.7
_LEAST_EPOCH_STEPS = 40  # a small corpus gets smaller batches, or the network would learn nothing


class _Example(NamedTuple):
    words: Array  # from SourceTraits
    suggestions: Sequence[Array]
    pieces: Array


_Batch = list[_Example]


def _batches(examples: list[_Example], size: int, random: np.random.Generator) -> list[_Batch]:
    """Of about `size` pieces, and of like lengths on both sides, so that little is padding."""
    sources = np.array([len(example.words) for example in examples], np.int64)
    targets = np.array([len(example.pieces) for example in examples], np.int64)
    bands = (sources + random.integers(4)) // 4
    # Going up one band and down the next keeps the targets alike where two bands meet.
    order = np.lexsort(((-1) ** bands * (targets + 2 * random.random(len(targets))), bands))
    batches = np.split(order, np.flatnonzero(np.diff(targets[order].cumsum() // size)) + 1)
    return [[examples[n] for n in batches[number]] for number in random.permutation(len(batches))]


def _loss(network: Network, batch: _Batch, dice: Dice = None) -> Tensor:
    """The negative log likelihood of the references."""
    size = len(network.priors)
    advice = [index_advice(one.suggestions, size, len(one.words)) for one in batch]
    sources = stack_sources([one.words for one in batch], advice)
    pieces = padded([one.pieces for one in batch], UNKNOWN)
    clues = blank_clues(tuple(pieces[:, 1:].shape), *sources.links.shape[1:])
    for row, example in enumerate(batch):
        follow(advice[row], example.pieces[:-1], Clues(*(part[row] for part in clues)))
    embeddings = network.embed_pieces()
    reading = network.read(embeddings, sources, dice)
    logits = network(embeddings, reading, pieces[:, :-1], clues, dice=dice)
    return cross_entropy(logits, pieces[:, 1:].flatten(), ignore_index=UNKNOWN, reduction="sum")


def _gradients(network: Network, batch: _Batch, seed: int) -> tuple[Tensor, ...]:
    loss = _loss(network, batch, torch.Generator().manual_seed(seed))
    return torch.autograd.grad(loss / BATCH_PIECES, list(network.parameters()))


def _update(rate: float, optimiser: Soap, *gradients: Tensor) -> None:
    optimiser.step(sum(gradients[1:], gradients[0]), rate)


def _mean_loss(network: Network, examples: list[_Example], pool: Executor) -> float:
    batches = _batches(examples, BATCH_PIECES, np.random.default_rng(0))
    losses = pool.map(torch.no_grad()(partial(_loss, network)), batches)
    return sum(map(float, losses)) / sum(len(example.pieces) - 1 for example in examples)


def _fit(network: Network, plan: list[list[_Batch]], seed: int, pool: Executor) -> Iterator[int]:
    """Yield the number of each epoch once it is done."""
    tables = network.words.weight, network.pieces.weight
    optimisers = [
        Soap(weights, weights.dim() == 2 and all(weights is not table for table in tables))
        for weights in network.parameters()
    ]
    seeds, done = count(seed * 1_000_003), 0
    steps = sum(-(-len(batches) // BATCHES_PER_STEP) for batches in plan)
    with progress("training the network", "steps", steps) as advance:
        for epoch, batches in enumerate(plan, 1):
            for first in range(0, len(batches), BATCHES_PER_STEP):
                chosen = batches[first : first + BATCHES_PER_STEP]
                gradients = list(pool.map(partial(_gradients, network), chosen, seeds))
                rate = RATE * min((done + 1) / _WARM_STEPS, 1, (1 - done / steps) / _COOLING_SHARE)
                list(pool.map(partial(_update, rate), optimisers, *gradients))
                done += 1
                advance()
            yield epoch


def learn(
    training: list[Lesson],
    tuning: list[Lesson],
    pieces: Pieces,
    recipe: BestRecipe,
    seed: int,
    threads: int,
) -> Learnt:
    """The weights are those of the epoch that predicts the tuning pairs best."""
    seed %= 1 << 32  # PyTorch refuses a very large one
    common = common_traits(lesson.source for lesson in training)
    traits, random = SourceTraits(common), np.random.default_rng(seed)
    examples, watched = (
        [_Example(traits.of(one.source), one.suggestions, one.pieces) for one in lessons]
        for lessons in (training, tuning)
    )
    written = np.concatenate([example.pieces[1:] for example in examples])
    size = min(BATCH_PIECES, len(written) // (_LEAST_EPOCH_STEPS * BATCHES_PER_STEP))
    plan = [_batches(examples, size, random) for _ in range(recipe.epochs)]

    priors = np.log(np.bincount(written, minlength=len(pieces.texts)) + 1)
    best: tuple[float, int, Array] | None = None
    with torch_threads(threads) as pool:
        network = new_network(common, pieces, recipe.width, seed)
        network.priors.detach().copy_(torch.from_numpy(priors - priors.mean()))
        for epoch in _fit(network, plan, seed, pool):
            loss = _mean_loss(network, watched, pool)
            log.info("epoch %d: tuning loss %.3f", epoch, loss)
            if best is None or loss < best[0]:
                best = loss, epoch, record_of(network)
    assert best
    log.info("keeping the weights of epoch %d", best[1])
    return Learnt(common, pieces.stored, best[2])
