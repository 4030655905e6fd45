"""The recipe's settings, and what it needs installed."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any, Self

from tirgum.errors import TirgumError
from tirgum.smt.recipe import Recipe

MAX_SOURCE = 100  # tokens that the network reads at once
MAX_DRAFTS = 1000


def is_best(settings: Mapping[str, Any]) -> bool:
    """Whether an entry of `recipes` is `best` or a variant of it."""
    return "network" in settings


def require_torch() -> None:
    if not find_spec("torch"):
        raise TirgumError(
            "the recipe best needs PyTorch; run `make neural` in Tirgum's checkout, "
            "or install its extra `neural`"
        )


@dataclass(frozen=True)
class BestRecipe:
    """config.yaml gives the values, under `recipes`, and explains each."""

    phrase_based: Recipe  # for the advisers
    width: int
    epochs: int
    drafts: int

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> Self:
        require_torch()
        recipe = Recipe(**{name: value for name, value in settings.items() if name != "network"})
        if recipe.max_length > MAX_SOURCE:
            raise TirgumError(
                f"max_length is {recipe.max_length}, but a network reads at most {MAX_SOURCE}"
            )
        return cls(recipe, **settings["network"])
