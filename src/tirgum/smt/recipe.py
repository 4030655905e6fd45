"""The settings of a system."""

from dataclasses import dataclass

from tirgum.smt.model import Limits


@dataclass(frozen=True)
class Recipe:
    """config.yaml gives the values, under `recipes`, and explains each."""

    max_length: int
    max_phrase_length: int
    lm_order: int
    distortion_limit: int
    table_limit: int
    pop_limit: int
    nbest: int
    tuning_rounds: int

    @property
    def limits(self) -> Limits:
        return Limits(self.distortion_limit, self.table_limit, self.pop_limit)
