"""Sources of text: those of resources/sources.yaml, and a user's own from the config."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import urlsplit

import yaml

from tirgum.bundle import RESOURCES
from tirgum.errors import TirgumError

SOURCE_LIST = RESOURCES / "sources.yaml"

Entries = Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True)
class Source:
    """One entry, which `config.sources` checks. docs/formats.md explains the fields."""

    name: str
    title: str = ""
    format: str = ""
    licence: str = ""
    url: str = ""
    path: str = ""
    sha256: str = ""
    members: str = ""
    columns: Sequence[int | str] = ()
    delimiter: str = ""
    quotes: bool | None = None
    languages: Sequence[str] = ()
    verse_list: str = ""
    bundled: bool = False  # whether `path` starts from resources/, not from the working folder
    downloaded: str = ""  # a copy of `url` that the workflow has fetched and checked

    def __post_init__(self) -> None:
        for name in ("columns", "languages"):  # lists in YAML and JSON, but a source is hashable
            object.__setattr__(self, name, tuple(getattr(self, name)))

    @property
    def local_path(self) -> Path:
        return RESOURCES / self.path if self.bundled else Path(self.path).expanduser()

    @property
    def file_name(self) -> str:
        """Of a download."""
        return re.sub(r"[^\w.-]", "_", PurePosixPath(urlsplit(self.url).path).name)

    @property
    def label(self) -> str:
        """What messages and traces call the file: the same on every machine."""
        return self.path or self.name

    def picks(self, member: str) -> bool:
        """Whether a path inside the folder or archive ends in a match of `members`."""
        return not self.members or PurePosixPath(member).match(self.members)


def load_sources(own: Entries | None = None) -> dict[str, Source]:
    """Every source by name. A user's own entry hides a listed one of the same name."""
    listed = yaml.safe_load(SOURCE_LIST.read_bytes())
    return {name: Source(name, **fields, bundled=True) for name, fields in listed.items()} | {
        name: Source(name, **fields) for name, fields in (own or {}).items()
    }


def find_source(name: str, own: Entries | None = None) -> Source:
    sources = load_sources(own)
    if name not in sources:
        raise TirgumError(
            f"there is no source {name!r} ({', '.join(sources)}); add yours under `sources`"
        )
    return sources[name]


def is_hidden(relative: Path) -> bool:
    """Whether a file is one that systems and editors leave beside a user's own."""
    return any(part != ".." and part.startswith((".", "__MACOSX", "~$")) for part in relative.parts)


def files_under(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if not is_hidden(path.relative_to(folder)))
    return sorted(filter(Path.is_file, found))


def local_files(source: Source) -> list[Path]:
    """The files on this machine that reading the source depends on. A download is not one."""
    named = [source.local_path] if source.path else []
    named += [Path(source.verse_list).expanduser()] if source.verse_list else []
    for path in named:
        if not path.exists():
            raise TirgumError(f"{path}: no such file or folder (the source {source.name})")
    return [file for path in named for file in (files_under(path) if path.is_dir() else [path])]
