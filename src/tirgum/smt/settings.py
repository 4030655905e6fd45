"""The settings of a phrase-based system."""

from dataclasses import dataclass
from typing import Annotated

from annotated_types import Ge, Interval

from tirgum.smt.model import MAX_DISTORTION_LIMIT, MAX_WIDTH, Limits


@dataclass(frozen=True)
class PhraseSettings:
    """config/defaults.yaml gives the values, under `recipes`, and explains each."""

    max_length: Annotated[int, Interval(ge=1, le=250)]
    max_phrase_length: Annotated[int, Interval(ge=1, le=20)]
    lm_order: Annotated[int, Interval(ge=2, le=6)]
    distortion_limit: Annotated[int, Interval(ge=0, le=MAX_DISTORTION_LIMIT)]
    table_limit: Annotated[int, Interval(ge=1, le=MAX_WIDTH)]
    pop_limit: Annotated[int, Interval(ge=1, le=MAX_WIDTH)]
    nbest: Annotated[int, Ge(1)]
    tuning_rounds: Annotated[int, Ge(1)]

    @property
    def limits(self) -> Limits:
        return Limits(self.distortion_limit, self.table_limit, self.pop_limit)
