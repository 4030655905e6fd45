"""The segmentation paper's own figures."""

from functools import cache
from typing import Any

import yaml

from tirgum.bundle import RESOURCES

PUBLISHED = RESOURCES / "study/published.yaml"


@cache
def published() -> Any:
    return yaml.safe_load(PUBLISHED.read_bytes())


def sample_words() -> list[str]:
    """The sentence of Table 8."""
    return list(published()["sample"]["reference"].replace("_", "").split())
