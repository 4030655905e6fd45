"""Training the network, on pairs whose suggestions come from systems that never saw them."""

import logging
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import compress, count
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from tirgum.hybrid.examples import Example
from tirgum.hybrid.features import Features, blank_features, follow, index_suggestions
from tirgum.hybrid.model import TrainedNetwork
from tirgum.hybrid.neural.batch import padded, stack_sources
from tirgum.hybrid.neural.network import Generator, Network
from tirgum.hybrid.neural.optimiser import Soap
from tirgum.hybrid.neural.spelling import SourceTraits, common_traits
from tirgum.hybrid.neural.threads import torch_threads
from tirgum.hybrid.neural.weights import new_network, record_of
from tirgum.hybrid.pieces import UNKNOWN, Pieces
from tirgum.hybrid.settings import NetworkSettings
from tirgum.support.arrays import Array
from tirgum.support.progress import progress

log = logging.getLogger(__name__)

BATCH_PIECES = 1000
BATCHES_PER_STEP = 2  # each in a thread of its own
RATE = 0.006
BACKGROUND_SHARE = 0.1
_WARM_STEPS, _COOLING_SHARE = 30, 0.7
_LEAST_EPOCH_STEPS = 40  # a small corpus gets smaller batches, or the network would learn nothing


class _Encoded(NamedTuple):
    words: Array  # from SourceTraits
    suggestions: Sequence[Array]
    pieces: Array


_Batch = list[_Encoded]


def _batches(examples: list[_Encoded], size: int, random: np.random.Generator) -> list[_Batch]:
    """Of about `size` pieces, and of like lengths on both sides, so that little is padding."""
    sources = np.array([len(example.words) for example in examples], np.int64)
    targets = np.array([len(example.pieces) for example in examples], np.int64)
    bands = (sources + random.integers(4)) // 4
    # Going up one band and down the next keeps the targets alike where two bands meet.
    order = np.lexsort(((-1) ** bands * (targets + 2 * random.random(len(targets))), bands))
    batches = np.split(order, np.flatnonzero(np.diff(targets[order].cumsum() // size)) + 1)
    return [[examples[n] for n in batches[number]] for number in random.permutation(len(batches))]


def _epochs(is_background: Array, epochs: int, random: np.random.Generator) -> list[Array]:
    """Which examples each epoch has. After the first, it has only a few of the background."""
    if not is_background.any():
        return [~is_background] * epochs
    shares = [1, *[BACKGROUND_SHARE] * epochs]
    return [~is_background | (random.random(len(is_background)) < share) for share in shares]


def _loss(network: Network, batch: _Batch, generator: Generator = None) -> Tensor:
    """The negative log likelihood of the references."""
    size = len(network.priors)
    indexes = [index_suggestions(one.suggestions, size, len(one.words)) for one in batch]
    sources = stack_sources([one.words for one in batch], indexes)
    pieces = padded([one.pieces for one in batch], UNKNOWN)
    features = blank_features(tuple(pieces[:, 1:].shape), *sources.links.shape[1:])
    for row, example in enumerate(batch):
        follow(indexes[row], example.pieces[:-1], Features(*(part[row] for part in features)))
    embeddings = network.embed_pieces()
    encoded = network.encode(embeddings, sources, generator)
    logits = network(embeddings, encoded, pieces[:, :-1], features, generator=generator)
    return cross_entropy(logits, pieces[:, 1:].flatten(), ignore_index=UNKNOWN, reduction="sum")


def _gradients(network: Network, batch: _Batch, seed: int) -> tuple[Tensor, ...]:
    loss = _loss(network, batch, torch.Generator().manual_seed(seed))
    return torch.autograd.grad(loss / BATCH_PIECES, list(network.parameters()))


def _update(rate: float, optimiser: Soap, *gradients: Tensor) -> None:
    optimiser.step(sum(gradients[1:], gradients[0]), rate)


def _mean_loss(network: Network, examples: list[_Encoded], pool: Executor) -> float:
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


def train_network(
    training: list[Example],
    tuning: list[Example],
    pieces: Pieces,
    settings: NetworkSettings,
    seed: int,
    threads: int,
) -> TrainedNetwork:
    """The weights are those of the epoch that predicts the tuning pairs best."""
    seed %= 1 << 32  # PyTorch refuses a very large one
    common = common_traits(example.source for example in training)
    traits, random = SourceTraits(common), np.random.default_rng(seed)
    examples, watched = (
        [_Encoded(traits.of(one.source), one.suggestions, one.pieces) for one in part]
        for part in (training, tuning)
    )
    written = np.concatenate([example.pieces[1:] for example in examples])
    size = min(BATCH_PIECES, len(written) // (_LEAST_EPOCH_STEPS * BATCHES_PER_STEP))
    is_background = np.array([example.is_background for example in training])
    plan = [
        _batches(list(compress(examples, chosen)), size, random)
        for chosen in _epochs(is_background, settings.epochs, random)
    ]

    priors = np.log(np.bincount(written, minlength=len(pieces.texts)) + 1)
    best: tuple[float, int, Array] | None = None
    with torch_threads(threads) as pool:
        network = new_network(common, pieces, settings.width, seed)
        network.priors.detach().copy_(torch.from_numpy(priors - priors.mean()))
        for epoch in _fit(network, plan, seed, pool):
            loss = _mean_loss(network, watched, pool)
            log.info("epoch %d: tuning loss %.3f", epoch, loss)
            if best is None or loss < best[0]:
                best = loss, epoch, record_of(network)
    assert best
    log.info("keeping the weights of epoch %d", best[1])
    return TrainedNetwork(common, pieces.stored, best[2])
