"""A trained system."""

from dataclasses import dataclass

from tirgum.smt.lm.model import LanguageModel
from tirgum.smt.phrases.table import PhraseTable
from tirgum.support.arrays import Array

MAX_DISTORTION_LIMIT = 30  # so that a hypothesis' coverage fits 32 bits
MAX_WIDTH = 100_000


@dataclass(frozen=True)
class Limits:
    """The decoder's settings, which config/defaults.yaml explains."""

    distortion_limit: int
    table_limit: int
    pop_limit: int

    def __post_init__(self) -> None:
        for name, lowest, highest in (
            ("distortion_limit", 0, MAX_DISTORTION_LIMIT),
            ("table_limit", 1, MAX_WIDTH),
            ("pop_limit", 1, MAX_WIDTH),
        ):
            value = getattr(self, name)
            if type(value) is not int or not lowest <= value <= highest:
                raise ValueError(f"{name} is {value!r}, but must be from {lowest} to {highest}")


@dataclass(frozen=True)
class Model:
    table: PhraseTable
    lm: LanguageModel
    weights: Array  # float64 [features.COUNT]
    limits: Limits
