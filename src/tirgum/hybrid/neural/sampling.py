"""Sampling translations from the network."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
import torch

from tirgum.hybrid.features import Features, advance_each, blank_features, index_suggestions
from tirgum.hybrid.model import TrainedNetwork
from tirgum.hybrid.neural.batch import stack_sources
from tirgum.hybrid.neural.network import Encoded
from tirgum.hybrid.neural.spelling import SourceTraits
from tirgum.hybrid.neural.weights import restore
from tirgum.hybrid.pieces import END, START, Pieces
from tirgum.support.arrays import Array
from tirgum.support.jit import kernel

TEMPERATURE = 0.7
_LEAST_ODDS = 0.01  # against the likeliest piece; less likely ones are never drawn
_GROUP_SAMPLES = 256  # with fewer at once, calling PyTorch costs more than its arithmetic

Samples = list[list[int]]


def _padded_length(source: str) -> int:
    """Only the sentence itself decides its padding, so that its neighbours change no rounding."""
    return -(-len(source.split()) // 4) * 4


@kernel
def _extend(prefixes: Array, step: int, logits: Array, tops: Array, uniforms: Array) -> None:
    """Draw each prefix's next piece, where `tops` is the largest of each row of `logits`.

    Equal prefixes are neighbours. Their draws are evenly spaced, so they follow the probabilities
    closer than independent ones would.
    """
    first = 0
    for end in range(1, len(prefixes) + 1):
        if end < len(prefixes) and np.array_equal(prefixes[end, :step], prefixes[first, :step]):
            continue
        if prefixes[first, step - 1] != END:
            likely = np.flatnonzero(logits[first] > np.float32(tops[first] + np.log(_LEAST_ODDS)))
            bounds = np.exp((logits[first][likely] - tops[first]) / TEMPERATURE).cumsum()
            for row in range(first, end):
                point = bounds[-1] * (row - first + uniforms[first]) / (end - first)
                prefixes[row, step] = likely[np.searchsorted(bounds[:-1], point)]
        first = end


class Sampler:
    def __init__(self, trained: TrainedNetwork, pieces: Pieces, count: int) -> None:
        """It draws `count` translations of each sentence."""
        self._traits, self._network = SourceTraits(trained.trait_words), restore(trained, pieces)
        self._embeddings, self._count = self._network.embed_pieces().detach(), count

    def groups(self, sources: Sequence[str]) -> Iterator[list[int]]:
        """The numbers of sentences that may be drawn together."""
        lengths = list(map(_padded_length, sources))
        order = sorted(range(len(sources)), key=lambda number: -lengths[number])
        for _, alike in groupby(order, lengths.__getitem__):
            numbers = list(alike)
            parts = min(len(numbers), -(-len(numbers) * self._count // _GROUP_SAMPLES))
            yield from (part.tolist() for part in np.array_split(numbers, parts))

    @torch.inference_mode()
    def draw(self, sources: Sequence[str], suggestions: Sequence[Sequence[Array]]) -> list[Samples]:
        """For one of the `groups`. Samples far longer or shorter than the suggestions are left out.

        The network makes those on text unlike its training's, such as a lone word.
        """
        network, embeddings, shape = self._network, self._embeddings, (len(sources), self._count)
        words = list(map(self._traits.of, sources))
        indexes = [
            index_suggestions(own, len(embeddings), len(tokens))
            for own, tokens in zip(suggestions, words, strict=True)
        ]
        encoded = network.encode(
            embeddings, stack_sources(words, indexes, _padded_length(sources[0]))
        )
        features = blank_features(shape, *encoded.links.shape[1:])
        states = torch.zeros(2, 2, *shape, network.width)
        lengths = np.array([one.length for one in indexes])
        leeway = lengths / 4 + np.sqrt(lengths - 1)
        limits = (lengths + leeway).astype(int)
        prefixes = np.full((*shape, limits.max() + 1), END)
        prefixes[..., 0] = START
        going, step, random = np.arange(len(sources)), 1, np.random.default_rng(0)
        while len(going):
            for at, number in enumerate(going):
                own = np.ascontiguousarray(prefixes[number, :, :step])
                advance_each(indexes[number], own, Features(*(part[at] for part in features)))
            last = torch.from_numpy(prefixes[going, :, step - 1])
            logits = (
                network(embeddings, encoded, last, features, states).view(*last.shape, -1).numpy()
            )
            uniforms = random.random(self._count)
            for number, own, tops in zip(going, logits, logits.max(axis=2), strict=True):
                _extend(prefixes[number], step, own, tops, uniforms)
            stays = (prefixes[going, :, step] != END).any(axis=1) & (step < limits[going])
            if not stays.all():
                going, states = going[stays], states[:, :, stays].contiguous()
                encoded = Encoded(*(part[stays] for part in encoded))
                features = Features(*(part[stays] for part in features))
            step += 1
        return [
            [
                row[1 : row.index(END)]
                for row in rows
                if row[limit] == END and row.index(END) >= least
            ]
            for rows, limit, least in zip(prefixes.tolist(), limits, lengths - leeway, strict=True)
        ]
