"""The paper's own figures, found by a scheme's method whatever its name or place."""

from functools import cache
from typing import Any

import yaml

from tirgum.bundle import RESOURCES

Figures = dict[str, str | float]


@cache
def _paper() -> Any:
    return yaml.safe_load((RESOURCES / "published.yaml").read_bytes())


def published_words(method: str) -> dict[str, str]:
    """Table 1's words, and how the method cuts each."""
    words = _paper()["words"]
    return dict(zip(words["none"], words.get(method, []), strict=False))


def published_counts(dataset: str, row: str) -> Figures:
    return dict(_paper()["corpus"].get(dataset, {}).get(row, {}))


def published_system(
    dataset: str, testset: str, method: str | None, unit_method: str | None
) -> Figures:
    return dict(_paper()["systems"].get(f"{dataset} {testset} {method} {unit_method}", {}))
