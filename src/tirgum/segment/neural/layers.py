"""The window network in PyTorch, for training.

`torch.nn.LSTM` would multiply every window's 1,650 or more inputs by the input weights. There are
only some fifty characters, so here each is multiplied once a batch, and windows sum the products.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional


class Batch(NamedTuple):
    """Words packed by step: every word's first character, then every second, and so on."""

    windows: Tensor  # (directions, characters, window): places in the alphabet
    sizes: Sequence[int]  # the words still being read at each step
    mirror: Tensor  # (characters): where the backward direction has each one
    tags: Tensor  # (characters)


class Layers(nn.Module):
    def __init__(self, letters: int, directions: int, settings: Mapping[str, Any]) -> None:
        super().__init__()
        embedding, hidden = settings["embedding"], settings["hidden"]
        width, gates, tags = 2 * settings["window"] + 1, 4 * hidden, len(settings["tags"])
        self.embedding = nn.Parameter(torch.randn(letters, embedding) * 0.05)
        self.input = _glorot(width * embedding + gates, directions, width, embedding, gates)
        self.recurrent = _glorot(hidden + gates, directions, hidden, gates)
        forget = torch.arange(gates) // hidden == 1  # open at first, as in Keras
        self.bias = nn.Parameter(forget.float().repeat(directions, 1))
        self.output = _glorot(directions * hidden + tags, directions, hidden, tags)
        self.output_bias = nn.Parameter(torch.zeros(tags))
        self.embedding_dropout = nn.Dropout(settings["embedding_dropout"])
        self.output_dropout = nn.Dropout(settings["output_dropout"])

    def inputs(self) -> Tensor:
        """(directions, window, letters, gates). The whole batch shares the embedding's dropout."""
        dropped: Tensor = self.embedding_dropout(self.embedding.expand(self.input.shape[1], -1, -1))
        return dropped @ self.input

    def forward(self, batch: Batch) -> Tensor:
        """(characters, tags): logits."""
        inputs = self.inputs()
        directions, width, letters, gates = inputs.shape
        rows = batch.windows + letters * torch.arange(directions * width).view(directions, 1, width)
        summed = functional.embedding_bag(rows.flatten(0, 1), inputs.flatten(0, 2), mode="sum")
        states = self._recur(summed.view(directions, -1, gates) + self.bias[:, None], batch.sizes)
        logits: Tensor = self.output_dropout(states) @ self.output
        backward = logits[1].index_select(0, batch.mirror) if directions == 2 else 0
        return self.output_bias + logits[0] + backward

    def _recur(self, inputs: Tensor, sizes: Sequence[int]) -> Tensor:
        """Equations 5 to 10, in both directions at once: (directions, characters, hidden)."""
        directions, hidden, _ = self.recurrent.shape
        state = cell = torch.zeros(directions, sizes[0], hidden)
        states = []
        for step in torch.split(inputs, list(sizes), dim=1):
            if step.shape[1] < state.shape[1]:
                state, cell = state[:, : step.shape[1]], cell[:, : step.shape[1]]
            enter, keep, leave, new = torch.baddbmm(step, state, self.recurrent).chunk(4, dim=2)
            cell = keep.sigmoid() * cell + enter.sigmoid() * new.contiguous().tanh()
            state = leave.sigmoid() * cell.tanh()
            states.append(state)
        return torch.cat(states, dim=1)


def _glorot(fans: int, *shape: int) -> nn.Parameter:
    bound = (6 / fans) ** 0.5
    return nn.Parameter(torch.empty(shape).uniform_(-bound, bound))
