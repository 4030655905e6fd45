"""A trained system of the recipe `best`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tirgum.smt.arrays import Array, Ragged, take_rows
from tirgum.smt.model import Model
from tirgum.smt.phrases.table import PhraseTable

UNLINKED = -1


class Memory(NamedTuple):
    """The training pairs."""

    source_words: list[str]
    source_tokens: Array  # int32, with the next: a Ragged of sentences
    source_offsets: Array
    target_pieces: Array  # int16, likewise
    target_offsets: Array
    links: Array  # int16, beside target_pieces: the place of the source token, or UNLINKED

    @property
    def sources(self) -> Ragged:
        return Ragged(self.source_tokens, self.source_offsets)

    @property
    def targets(self) -> Ragged:
        return Ragged(self.target_pieces, self.target_offsets)

    def take(self, pairs: Array) -> "Memory":
        links = take_rows(Ragged(self.links, self.target_offsets), pairs).items
        sides = *take_rows(self.sources, pairs), *take_rows(self.targets, pairs)
        return Memory(self.source_words, *sides, links)


class Panel(NamedTuple):
    """What the advisers know."""

    morphemes: Model
    words: Model  # its tokens are from `corpus.in_words`
    memory: Memory


class Learnt(NamedTuple):
    """What the network knows."""

    trait_words: list[str]  # for SourceTraits
    pieces: Array  # uint8, for Pieces
    weights: Array  # one record, with a float32 field for each of the network's parameters


@dataclass(frozen=True)
class BestModel:
    panel: Panel
    learnt: Learnt
    drafts: int  # drawn for each sentence
    advisers_share: float  # of the votes; the network's drafts have the rest
    joins: bool  # it was given whole words and cut them itself, so it joins what it writes
    target: Mapping[str, Any] = field(default_factory=dict)  # as in Model

    @property
    def table(self) -> PhraseTable:
        """The one that decides which source words have no translation."""
        return self.panel.morphemes.table
