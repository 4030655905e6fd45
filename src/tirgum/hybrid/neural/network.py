"""An attentional LSTM whose choice of each piece is corrected by the suggesters' features.

Since the suggesters know the lexicon and the stock phrases, a network that is small enough for a
CPU has only to learn what they get wrong: word order, agreement, and which of them to trust.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, linear, silu

from tirgum.hybrid.features import (
    CANDIDATE_FEATURES,
    COUNTS,
    COVERED,
    LAST,
    OVERALL_FEATURES,
    SOURCE_FEATURES,
    TRAITS,
    Features,
)
from tirgum.hybrid.neural.batch import Sources
from tirgum.hybrid.neural.spelling import piece_traits
from tirgum.hybrid.pieces import START, UNKNOWN

SCORING_WIDTH = 16  # hidden units for each candidate
DROPOUT = 0.1
NEVER = -1e4  # a logit
_INPUT_SCALE = 6  # embeddings are small, as the output layer needs them

Generator = torch.Generator | None  # for dropout; None turns it off


class Encoded(NamedTuple):
    """What the encoder makes of some sentences. Each tensor's first axis is for them."""

    is_padding: Tensor  # this and the next two are as in Sources
    candidates: Tensor
    links: Tensor
    states: Tensor  # [tokens, width]
    feedback: Tensor  # [tokens, embedded]: for the piece that renders each token
    lower_keys: Tensor  # [tokens, key], for each attention
    upper_keys: Tensor
    candidate_keys: Tensor  # [candidates, key]
    candidate_traits: Tensor  # [candidates, SCORING_WIDTH]


def _drop(values: Tensor, generator: Generator) -> Tensor:
    """One mask for a whole sentence, which costs far less than one for each token."""
    if generator is None:
        return values
    kept = torch.rand(len(values), 1, values.shape[2], generator=generator) > DROPOUT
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
    """By content, and by where the suggesters say that the translation has got to."""

    def __init__(self, width: int, key: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, key + SOURCE_FEATURES)

    def forward(self, hidden: Tensor, keys: Tensor, features: Tensor, is_padding: Tensor) -> Tensor:
        query, gates = self.query(hidden).tensor_split([-SOURCE_FEATURES], -1)
        scores = _match(query, keys) + (gates[..., None] * features).sum(2)
        return Tensor.softmax(scores + NEVER * is_padding[:, None], -1)


class _ScoringLayer(nn.Module):
    """Corrects the logit of each candidate."""

    def __init__(self, width: int, embedded: int, key: int) -> None:
        super().__init__()
        self.traits = nn.Linear(embedded + TRAITS + 1, SCORING_WIDTH)
        self.features = nn.Linear(CANDIDATE_FEATURES, SCORING_WIDTH, bias=False)
        self.views = nn.Linear(3, SCORING_WIDTH, bias=False)
        self.state = nn.Linear(width, key + SCORING_WIDTH)
        self.overall = nn.Linear(OVERALL_FEATURES, SCORING_WIDTH, bias=False)
        self.output = nn.Parameter(torch.randn(SCORING_WIDTH) / 8)

    def forward(
        self,
        encoded: Encoded,
        features: Features,
        hidden: Tensor,
        attention: Tensor,
        logits: Tensor,
    ) -> Tensor:
        candidates, overall, sources = map(torch.from_numpy, features)
        links = encoded.links.mT
        query, state = self.state(hidden).tensor_split([-SCORING_WIDTH], -1)
        views = torch.stack(
            [
                torch.log1p(50 * attention @ links) / 2,
                sources[:, :, COVERED] @ links,
                (logits - logits.amax(-1, keepdim=True)).clamp(min=-14) / 4 + 1,
            ]
        )
        hidden_units = candidates.flatten(0, 2) @ self.features.weight.T
        hidden_units = hidden_units.addmm_(views.flatten(1).T, self.views.weight.T)
        hidden_units = (
            hidden_units.view(*logits.shape, SCORING_WIDTH) + encoded.candidate_traits[:, None]
        )
        hidden_units += (state + self.overall(overall))[:, :, None]
        pointed = _match(query, encoded.candidate_keys)
        return Tensor.add(pointed, hidden_units.relu_() @ self.output, alpha=3)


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

        self.overall = nn.Linear(OVERALL_FEATURES, embedded)
        self.lower = nn.LSTM(embedded, width, batch_first=True)
        self.upper = nn.LSTM(width, width, batch_first=True)
        self.lower_norm, self.upper_norm = nn.LayerNorm(width), nn.LayerNorm(width)
        self.lower_attention, self.upper_attention = _Attention(width, key), _Attention(width, key)
        self.context = nn.Linear(width, width)
        self.gate = nn.Linear(2 * width, 2 * width)
        self.output = nn.Sequential(nn.Linear(2 * width, embedded), nn.LayerNorm(embedded))
        self.scoring = _ScoringLayer(width, embedded, key)

    def encode(self, embeddings: Tensor, sources: Sources, generator: Generator = None) -> Encoded:
        """`embeddings` are from `embed_pieces`."""
        candidates = embedding(sources.candidates, embeddings) * _INPUT_SCALE
        # Each token is read beside what it was suggested to become.
        shares = sources.links * sources.traits[..., COUNTS, None]
        glosses = (shares / (shares.sum(1, keepdim=True) + 0.1)).mT @ candidates
        words = self.words(sources.words.flatten(0, 1)).view_as(glosses) * _INPUT_SCALE
        inputs = _drop(words + self.gloss(glosses), generator) * ~sources.is_padding[..., None]
        states = _drop(self.merge(torch.cat([2 * self.encoder(inputs)[0], inputs], -1)), generator)
        feedback, projected = self.project(states).tensor_split([inputs.shape[-1]], -1)
        pointed, lower, upper = projected.chunk(3, -1)
        priors = self.priors[sources.candidates, None] / 3
        traits = self.scoring.traits(torch.cat([candidates / 2, sources.traits, priors], -1))
        own = sources.is_padding, sources.candidates, sources.links
        return Encoded(*own, states, feedback, lower, upper, sources.links @ pointed, traits)

    def embed_pieces(self) -> Tensor:
        return torch.as_tensor(self.pieces(self.piece_traits))

    def forward(
        self,
        embeddings: Tensor,
        encoded: Encoded,
        last: Tensor,
        features: Features,
        states: Tensor | None = None,
        generator: Generator = None,
    ) -> Tensor:
        """The logits of the piece after each of `last`, which is [sentences, prefixes].

        With no `states`, each prefix extends the one before it. With them, the prefixes are
        rivals, and `states`, which is [layers, 2, sentences, prefixes, width], is updated.
        """
        sources, is_padding = torch.from_numpy(features.sources), encoded.is_padding
        inputs = embedding(last, embeddings) * _INPUT_SCALE
        inputs = inputs + sources[:, :, LAST] @ encoded.feedback
        inputs = inputs + self.overall(torch.from_numpy(features.overall))
        hidden = self.lower_norm(_recur(self.lower, _drop(inputs, generator), states, 0))
        attention = self.lower_attention(hidden, encoded.lower_keys, sources, is_padding)
        hidden = hidden + self.context(attention @ encoded.states)

        above = _recur(self.upper, _drop(hidden, generator), states, 1)
        hidden = self.upper_norm(3 * above + hidden)
        attention = self.upper_attention(hidden, encoded.upper_keys, sources, is_padding)
        context = attention @ encoded.states
        values, gates = self.gate(_drop(torch.cat([hidden, context], -1), generator)).chunk(2, -1)
        hidden = values * silu(gates) + hidden / 2
        output = self.output(torch.cat([hidden, context], -1)).flatten(0, 1)

        logits = linear(output, embeddings, self.priors + self.barred)
        candidates = encoded.candidates[:, None].expand(-1, last.shape[1], -1)
        own = logits.detach().view(*last.shape, -1).gather(2, candidates)
        corrections = self.scoring(encoded, features, hidden, attention, own)
        logits.scatter_add_(1, candidates.flatten(0, 1), corrections.flatten(0, 1))
        return logits
