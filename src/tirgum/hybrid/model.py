"""A trained system of the recipe `best`."""

from dataclasses import dataclass
from typing import NamedTuple

from tirgum.smt.model import Model
from tirgum.smt.phrases.table import PhraseTable
from tirgum.support.arrays import Array, Ragged, take_rows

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


class Components(NamedTuple):
    """What the suggestions are made from."""

    morphemes: Model
    words: Model  # its tokens are from `corpus.in_words`
    memory: Memory


class TrainedNetwork(NamedTuple):
    trait_words: list[str]  # for SourceTraits
    pieces: Array  # uint8, for Pieces
    weights: Array  # one record, with a float32 field for each of the network's parameters


@dataclass(frozen=True)
class HybridModel:
    components: Components
    network: TrainedNetwork
    samples: int  # drawn for each sentence
    suggestions_share: float  # of the weight in MBR decoding; the samples have the rest

    @property
    def table(self) -> PhraseTable:
        """The one that decides which source words have no translation."""
        return self.components.morphemes.table
