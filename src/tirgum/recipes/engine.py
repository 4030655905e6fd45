"""Translating tokens with a model of either recipe."""

from collections.abc import Iterable, Iterator
from typing import Protocol

from tirgum.recipes.best.model import BestModel
from tirgum.recipes.best.settings import require_torch
from tirgum.smt.decoder.decoder import Decoder, Translation
from tirgum.smt.decoder.faithful import PLAIN, Rules
from tirgum.smt.model import Model
from tirgum.smt.progress import Advance


class Engine(Protocol):
    def translate_nbest(
        self, lines: Iterable[str], nbest: int, advance: Advance = ...
    ) -> Iterator[list[Translation]]:
        """For each line, up to `nbest` different translations, best first."""

    def translate(self, lines: Iterable[str], advance: Advance = ...) -> Iterator[str]: ...

    def spell_features(self, translation: Translation) -> str:
        """As in Moses' n-best lists."""


def engine_of(model: Model | BestModel, threads: int, rules: Rules = PLAIN) -> Engine:
    if isinstance(model, Model):
        return Decoder(model, threads, rules)
    require_torch()
    from tirgum.recipes.best.engine import BestEngine

    return BestEngine(model, threads, rules)
