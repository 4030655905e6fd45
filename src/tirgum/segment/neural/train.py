"""Training a window network, with early stopping."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from tirgum.segment.features import character_windows
from tirgum.segment.folds import Fold
from tirgum.segment.marks import Analysis
from tirgum.segment.neural.layers import Batch, Layers
from tirgum.segment.tags import Floats, to_tags

log = logging.getLogger(__name__)

_LEARNING_RATE = 0.005  # of Adam and RMSProp; the paper gives only that of SGD


class Trained(NamedTuple):
    loss: float  # on the validation words
    weights: dict[str, Floats]


class Examples:
    """All the words' windows and tags, each as one tensor."""

    def __init__(self, labels: Sequence[Analysis], alphabet: str, window: int, scheme: str) -> None:
        words = [label.word for label in labels]
        self._windows = torch.from_numpy(character_windows(words, window, alphabet))
        tags = "".join(to_tags(label.pieces, scheme) for label in labels)
        self._tags = torch.tensor(list(map(scheme.index, tags)))
        self._lengths = torch.tensor(list(map(len, words)))
        self._starts = self._lengths.cumsum(0) - self._lengths

    def batch(self, words: Tensor, directions: int) -> Batch:
        lengths, order = self._lengths[words].sort(descending=True, stable=True)
        reading = torch.arange(int(lengths[0]))[:, None] < lengths  # (steps, words)
        step, word = reading.nonzero(as_tuple=True)
        steps = torch.stack([step, lengths[word] - 1 - step])
        places = self._starts[words[order]][word] + steps[:directions]
        sizes = reading.sum(1)
        mirror = (sizes.cumsum(0) - sizes)[steps[1]] + word
        return Batch(self._windows[places], sizes.tolist(), mirror, self._tags[places[0]])


def train(fold: Fold, alphabet: str, directions: int, settings: Mapping[str, Any]) -> Trained:
    """Give the weights of the epoch with the least loss on the fold's held-out words.

    They are a running average over about the last epoch, which takes out the batches' noise.
    """
    training, held_out = (
        Examples(labels, alphabet, settings["window"], settings["tags"]) for labels in fold
    )
    validation = held_out.batch(torch.arange(len(fold.test)), directions)
    with _repeatable(settings["seed"]):
        layers = Layers(len(alphabet), directions, settings)
        optimizer = _optimizer(layers, settings["optimizer"])
        halving = torch.optim.lr_scheduler.StepLR(optimizer, step_size=10, gamma=0.5)
        average = deepcopy(layers).eval().requires_grad_(False)
        share = min(1, settings["batch"] / len(fold.train))
        best, best_epoch = _snapshot(average, validation), 0
        for epoch in range(1, settings["epochs"] + 1):
            for words in torch.split(torch.randperm(len(fold.train)), settings["batch"]):
                batch = training.batch(words, directions)
                optimizer.zero_grad()
                torch.autograd.backward(cross_entropy(layers(batch), batch.tags))
                optimizer.step()
                for mean, weights in zip(average.parameters(), layers.parameters(), strict=True):
                    mean.lerp_(weights.detach(), share)
            if settings["optimizer"] == "sgd":
                halving.step()
            latest = _snapshot(average, validation)
            log.debug("epoch %d: validation loss %.4f", epoch, latest.loss)
            if latest.loss < best.loss:
                best, best_epoch = latest, epoch
            elif epoch - best_epoch >= settings["patience"]:
                break
    log.info("kept epoch %d of %d, with validation loss %.4f", best_epoch, epoch, best.loss)
    return best


@contextmanager
def _repeatable(seed: int) -> Iterator[None]:
    """One thread and a random stream of our own, so that a seed gives the same weights."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with torch.random.fork_rng(devices=[]):
            torch.default_generator.manual_seed(seed)
            yield
    finally:
        torch.set_num_threads(threads)


def _optimizer(layers: Layers, name: str) -> torch.optim.Optimizer:
    match name:
        case "sgd":
            return torch.optim.SGD(layers.parameters(), lr=0.1, momentum=0.9)
        case "adadelta":
            return torch.optim.Adadelta(layers.parameters(), rho=0.95)
        case "rmsprop":
            return torch.optim.RMSprop(layers.parameters(), lr=_LEARNING_RATE, alpha=0.9)
    return torch.optim.Adam(layers.parameters(), lr=_LEARNING_RATE, fused=True)


def _snapshot(layers: Layers, validation: Batch) -> Trained:
    weights = dict(layers.named_parameters(), inputs=layers.inputs())
    del weights["embedding"], weights["input"]
    loss = cross_entropy(layers(validation), validation.tags).item()
    return Trained(loss, {name: array.numpy().copy() for name, array in weights.items()})
