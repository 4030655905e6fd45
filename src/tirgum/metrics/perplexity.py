"""Perplexity, counted as KenLM's `query` counts it."""

import os
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import NamedTuple, Protocol

from tirgum.errors import TirgumError


class Event(NamedTuple):
    """What a model makes of one token, one word or the end of a line."""

    log10_probability: float
    unknown: bool


class Scorer(Protocol):
    signature: str

    def events(self, line: str) -> list[Event]:
        """One event for each token, and one for the line's end."""


class KenlmScorer:
    def __init__(self, path: Path) -> None:
        import kenlm

        config = kenlm.Config()
        config.show_progress = False
        config.arpa_complain = kenlm.ARPALoadComplain.NONE
        try:
            self._model = kenlm.Model(os.fsencode(path), config)
        except OSError as error:
            raise TirgumError(f"{path}: not a language model that KenLM reads: {error}") from None
        self.signature = f"order:{self._model.order}|eos:yes|kenlm:{version('kenlm')}"

    def events(self, line: str) -> list[Event]:
        scores = self._model.full_scores(" ".join(line.split()))
        return [Event(probability, unknown) for probability, _, unknown in scores]


def join_events(events: Iterable[Event], sizes: Iterable[int]) -> list[Event]:
    """Make one event of each run of `sizes` events: a word from its segments."""
    stream = iter(events)
    runs = (list(islice(stream, size)) for size in sizes)
    return [
        Event(sum(event.log10_probability for event in run), any(event.unknown for event in run))
        for run in runs
    ]


def perplexity(events: Sequence[Event]) -> float:
    return 10 ** (-sum(event.log10_probability for event in events) / len(events))
