"""The network's settings, and what it needs installed."""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import Annotated

from annotated_types import Interval, MultipleOf

from tirgum.errors import TirgumError

MAX_SOURCE = 100  # tokens that the network reads at once
MAX_SAMPLES = 1000


@dataclass(frozen=True)
class NetworkSettings:
    """config/defaults.yaml gives the values, under `recipes`, and explains each."""

    width: Annotated[int, Interval(ge=6, le=1536), MultipleOf(6)]
    epochs: Annotated[int, Interval(ge=1, le=1000)]
    drafts: Annotated[int, Interval(ge=1, le=MAX_SAMPLES)]  # samples for each sentence


def require_torch() -> None:
    if not find_spec("torch"):
        raise TirgumError(
            "the recipe best needs PyTorch; run `make neural` in Tirgum's checkout, "
            "or install its extra `neural`"
        )
