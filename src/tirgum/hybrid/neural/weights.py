"""A network's first weights, and its trained ones as a NumPy record."""

import numpy as np
import torch

from tirgum.hybrid.model import TrainedNetwork
from tirgum.hybrid.neural.network import Network
from tirgum.hybrid.pieces import Pieces
from tirgum.support.arrays import Array


def new_network(traits: list[str], pieces: Pieces, width: int, seed: int) -> Network:
    with torch.random.fork_rng(devices=[]):
        torch.default_generator.manual_seed(seed)
        return Network(len(traits), pieces.texts, width)


def record_of(network: Network) -> Array:
    weights = {name: values.detach().numpy() for name, values in network.named_parameters()}
    fields = [(name, "<f4", values.shape) for name, values in weights.items()]
    return np.array([tuple(weights.values())], fields)


def restore(trained: TrainedNetwork, pieces: Pieces) -> Network:
    (record,) = trained.weights
    network = new_network(trained.trait_words, pieces, len(record["context.bias"]), 0)
    for name, values in network.named_parameters():
        values.detach().copy_(torch.tensor(record[name]))
    return network
