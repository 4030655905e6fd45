"""An attentional LSTM whose choice of each piece is corrected by the advisers' clues.

Since the advisers know the lexicon and the stock phrases, a network that is small enough for a
CPU has only to learn what they get wrong: word order, agreement, and which of them to trust.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, linear, silu

from tirgum.recipes.best.advice.clues import (
    CANDIDATE_CLUES,
    COUNTS,
    COVERED,
    LAST,
    OVERALL_CLUES,
    SOURCE_CLUES,
    TRAITS,
    Clues,
)
from tirgum.recipes.best.neural.batch import Sources
from tirgum.recipes.best.neural.spelling import piece_traits
from tirgum.recipes.best.pieces import START, UNKNOWN

JUDGE = 16  # hidden units for each candidate
DROPOUT = 0.1
NEVER = -1e4  # a logit
_INPUT_SCALE = 6  # embeddings are small, as the output layer needs them

Dice = torch.Generator | None  # for dropout; None turns it off


class Reading(NamedTuple):
    """What the encoder makes of some sentences. Each tensor's first axis is for them."""

    is_padding: Tensor  # this and the next two are as in Sources
    candidates: Tensor
    links: Tensor
    states: Tensor  # [tokens, width]
    feedback: Tensor  # [tokens, embedded]: for the piece that renders each token
    lower_keys: Tensor  # [tokens, key], for each attention
    upper_keys: Tensor
    candidate_keys: Tensor  # [candidates, key]
    candidate_traits: Tensor  # [candidates, JUDGE]


def _drop(values: Tensor, dice: Dice) -> Tensor:
    """One mask for a whole sentence, which costs far less than one for each token."""
    if dice is None:
        return values
    kept = torch.rand(len(values), 1, values.shape[2], generator=dice) > DROPOUT
    return values * (kept / (1 - DROPOUT))


def _recur(lstm: nn.LSTM, inputs: Tensor, states: Tensor | None, layer: int) -> Tensor:
    """Run along whole sentences, or take one step from `states` and update them."""
    if states is None:
        return torch.as_tensor(lstm(inputs)[0])
    before = states[layer].flatten(1, 2).unbind()
    after = torch.lstm_cell(inputs.flatten(0, 1), before, *lstm.all_weights[0])
    for old, new in zip(before, after, strict=True):
        old.copy_(new)
    return states[layer, 0]


def _match(queries: Tensor, keys: Tensor) -> Tensor:
    return Tensor.div(queries, keys.shape[-1] ** 0.5) @ keys.mT


class _Attention(nn.Module):
    """By content, and by where the advisers say that the translation has got to."""

    def __init__(self, width: int, key: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, key + SOURCE_CLUES)

    def forward(self, hidden: Tensor, keys: Tensor, clues: Tensor, is_padding: Tensor) -> Tensor:
        query, gates = self.query(hidden).tensor_split([-SOURCE_CLUES], -1)
        scores = _match(query, keys) + (gates[..., None] * clues).sum(2)
        return Tensor.softmax(scores + NEVER * is_padding[:, None], -1)


class _Judge(nn.Module):
    """Corrects the logit of each candidate."""

    def __init__(self, width: int, embedded: int, key: int) -> None:
        super().__init__()
        self.traits = nn.Linear(embedded + TRAITS + 1, JUDGE)
        self.clues = nn.Linear(CANDIDATE_CLUES, JUDGE, bias=False)
        self.views = nn.Linear(3, JUDGE, bias=False)
        self.state = nn.Linear(width, key + JUDGE)
        self.overall = nn.Linear(OVERALL_CLUES, JUDGE, bias=False)
        self.verdict = nn.Parameter(torch.randn(JUDGE) / 8)

    def forward(
        self, reading: Reading, clues: Clues, hidden: Tensor, attention: Tensor, logits: Tensor
    ) -> Tensor:
        candidates, overall, sources = map(torch.from_numpy, clues)
        links = reading.links.mT
        query, state = self.state(hidden).tensor_split([-JUDGE], -1)
        views = torch.stack(
            [
                torch.log1p(50 * attention @ links) / 2,
                sources[:, :, COVERED] @ links,
                (logits - logits.amax(-1, keepdim=True)).clamp(min=-14) / 4 + 1,
            ]
        )
        features = candidates.flatten(0, 2) @ self.clues.weight.T
        features = features.addmm_(views.flatten(1).T, self.views.weight.T)
        features = features.view(*logits.shape, JUDGE) + reading.candidate_traits[:, None]
        features += (state + self.overall(overall))[:, :, None]
        pointed = _match(query, reading.candidate_keys)
        return Tensor.add(pointed, features.relu_() @ self.verdict, alpha=3)


class Network(nn.Module):
    piece_traits: Tensor
    barred: Tensor

    def __init__(self, source_traits: int, pieces: list[str], width: int) -> None:
        super().__init__()
        self.width = width
        embedded, key = 2 * width // 3, width // 3
        self.register_buffer("piece_traits", torch.from_numpy(piece_traits(pieces)))
        barred = torch.zeros(len(pieces)).index_fill(0, torch.tensor([UNKNOWN, START]), NEVER)
        self.register_buffer("barred", barred)
        self.words = nn.EmbeddingBag(source_traits + 3, embedded, mode="sum")
        self.pieces = nn.EmbeddingBag(int(self.piece_traits.max()) + 1, embedded, mode="sum")
        nn.init.normal_(self.words.weight, std=0.05)
        nn.init.normal_(self.pieces.weight, std=0.04)
        self.priors = nn.Parameter(torch.zeros(len(pieces)))

        self.gloss = nn.Linear(embedded, embedded)
        self.encoder = nn.LSTM(embedded, width // 2, bidirectional=True, batch_first=True)
        self.merge = nn.Sequential(nn.Linear(width + embedded, width), nn.LayerNorm(width))
        self.project = nn.Linear(width, embedded + 3 * key)

        self.overall = nn.Linear(OVERALL_CLUES, embedded)
        self.lower = nn.LSTM(embedded, width, batch_first=True)
        self.upper = nn.LSTM(width, width, batch_first=True)
        self.lower_norm, self.upper_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.lower_attention, self.upper_attention = _Attention(width, key), _Attention(width, key)
        self.context = nn.Linear(width, width)
        self.gate = nn.Linear(2 * width, 2 * width)
        self.output = nn.Sequential(nn.Linear(2 * width, embedded), nn.LayerNorm(embedded))
        self.judge = _Judge(width, embedded, key)

    def read(self, embeddings: Tensor, sources: Sources, dice: Dice = None) -> Reading:
        """`embeddings` are from `embed_pieces`."""
        candidates = embedding(sources.candidates, embeddings) * _INPUT_SCALE
        # Each token is read beside what it was suggested to become.
        shares = sources.links * sources.traits[..., COUNTS, None]
        glosses = (shares / (shares.sum(1, keepdim=True) + 0.1)).mT @ candidates
        words = self.words(sources.words.flatten(0, 1)).view_as(glosses) * _INPUT_SCALE
        inputs = _drop(words + self.gloss(glosses), dice) * ~sources.is_padding[..., None]
        states = _drop(self.merge(torch.cat([2 * self.encoder(inputs)[0], inputs], -1)), dice)
        feedback, projected = self.project(states).tensor_split([inputs.shape[-1]], -1)
        pointed, lower, upper = projected.chunk(3, -1)
        priors = self.priors[sources.candidates, None] / 3
        traits = self.judge.traits(torch.cat([candidates / 2, sources.traits, priors], -1))
        own = sources.is_padding, sources.candidates, sources.links
        return Reading(*own, states, feedback, lower, upper, sources.links @ pointed, traits)

    def embed_pieces(self) -> Tensor:
        return torch.as_tensor(self.pieces(self.piece_traits))

    def forward(
        self,
        embeddings: Tensor,
        reading: Reading,
        last: Tensor,
        clues: Clues,
        states: Tensor | None = None,
        dice: Dice = None,
    ) -> Tensor:
        """The logits of the piece after each of `last`, which is [sentences, prefixes].

        With no `states`, each prefix extends the one before it. With them, the prefixes are
        rivals, and `states`, which is [layers, 2, sentences, prefixes, width], is updated.
        """
        sources, is_padding = torch.from_numpy(clues.sources), reading.is_padding
        inputs = embedding(last, embeddings) * _INPUT_SCALE
        inputs = inputs + sources[:, :, LAST] @ reading.feedback
        inputs = inputs + self.overall(torch.from_numpy(clues.overall))
        hidden = self.lower_norm(_recur(self.lower, _drop(inputs, dice), states, 0))
        attention = self.lower_attention(hidden, reading.lower_keys, sources, is_padding)
        hidden = hidden + self.context(attention @ reading.states)

        above = _recur(self.upper, _drop(hidden, dice), states, 1)
        hidden = self.upper_norm(3 * above + hidden)
        attention = self.upper_attention(hidden, reading.upper_keys, sources, is_padding)
        context = attention @ reading.states
        values, gates = self.gate(_drop(torch.cat([hidden, context], -1), dice)).chunk(2, -1)
        hidden = values * silu(gates) + hidden / 2
        output = self.output(torch.cat([hidden, context], -1)).flatten(0, 1)

        logits = linear(output, embeddings, self.priors + self.barred)
        candidates = reading.candidates[:, None].expand(-1, last.shape[1], -1)
        own = logits.detach().view(*last.shape, -1).gather(2, candidates)
        corrections = self.judge(reading, clues, hidden, attention, own)
        logits.scatter_add_(1, candidates.flatten(0, 1), corrections.flatten(0, 1))
        return logits
