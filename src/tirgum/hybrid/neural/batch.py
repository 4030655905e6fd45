"""Sentences and their suggestions as padded tensors."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from tirgum.hybrid.features import SuggestionIndex, most_candidates
from tirgum.hybrid.pieces import START
from tirgum.support.arrays import Array


def padded(arrays: Sequence[Array], filler: int = 0, *least: int) -> Tensor:
    """Stack them, each grown to the largest's shape, and its first axes to `least` or more."""
    shape = np.max([array.shape for array in arrays], axis=0)
    shape[: len(least)] = np.maximum(shape[: len(least)], least)
    stacked = np.full((len(arrays), *shape), filler, arrays[0].dtype)
    for row, array in zip(stacked, arrays, strict=True):
        row[tuple(map(slice, array.shape))] = array
    return torch.from_numpy(stacked)


class Sources(NamedTuple):
    """Each tensor's first axis is for the sentences. `SuggestionIndex` explains the last three."""

    words: Tensor  # [tokens, traits]
    is_padding: Tensor  # [tokens]
    candidates: Tensor  # padded with START, which is never written
    traits: Tensor
    links: Tensor


def stack_sources(
    words: Sequence[Array], indexes: Sequence[SuggestionIndex], tokens: int = 0
) -> Sources:
    """With `tokens`, the shapes are those of the largest sentences of that length."""
    candidates = most_candidates(tokens) if tokens else 0
    return Sources(
        padded(words, 0, tokens),
        padded([np.zeros(len(sentence), bool) for sentence in words], True, tokens),
        padded([one.candidates for one in indexes], START, candidates),
        padded([one.traits for one in indexes], 0, candidates),
        padded([one.links for one in indexes], 0, candidates, tokens),
    )
