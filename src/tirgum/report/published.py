"""The paper's own figures, found by a scheme's method whatever its name or place."""

from functools import cache
from typing import Any

import yaml

from tirgum.bundle import RESOURCES

Figures = dict[str, str | float]


@cache
def _paper() -> Any:
    return yaml.safe_load((RESOURCES / "published.yaml").read_bytes())


def published_words(method: str) -> list[str]:
    """Table 1's words as the method cuts them."""
    return list(_paper()["words"].get(method, []))


def published_counts(dataset: str, row: str) -> Figures:
    return dict(_paper()["corpus"][dataset][row])


def published_system(dataset: str, testset: str, method: str, unit_method: str) -> Figures:
    return dict(_paper()["systems"].get(f"{dataset} {testset} {method} {unit_method}", {}))
