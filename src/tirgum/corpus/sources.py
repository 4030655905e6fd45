"""The list of sources in resources/sources.yaml."""

from dataclasses import dataclass

import yaml

from tirgum.bundle import RESOURCES
from tirgum.errors import TirgumError

SOURCE_LIST = RESOURCES / "sources.yaml"


@dataclass(frozen=True)
class Source:
    """One entry of the list, which explains the fields."""

    name: str
    title: str
    format: str
    licence: str
    url: str = ""
    path: str = ""
    sha256: str = ""
    members: str = ""


def load_sources() -> dict[str, Source]:
    entries = yaml.safe_load(SOURCE_LIST.read_bytes())
    return {name: Source(name, **fields) for name, fields in entries.items()}


def find_source(name: str) -> Source:
    sources = load_sources()
    if name not in sources:
        raise TirgumError(f"{SOURCE_LIST} has no source {name!r} ({', '.join(sources)})")
    return sources[name]
