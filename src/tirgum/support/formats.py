"""How stored things name their format and version, and are checked when they are read.

A part is a named tuple. Its folder has an .npy file for each array, a .txt file for each
vocabulary, and part.json with their checksums.
"""

import json
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from tirgum.errors import TirgumError
from tirgum.support.files import replacing, write_lines

SETTINGS_FILE = "model.json"  # every model's folder has one
PART_FILE = "part.json"

Part = TypeVar("Part", bound=NamedTuple)


def checksum(path: Path) -> int:
    return zlib.crc32(np.memmap(path, mode="r").data) if path.stat().st_size else 0


def checksums(folder: Path, names: Iterable[str]) -> dict[str, int]:
    """Of these files and parts, by which a model's settings know their own."""
    return {name: checksum(_index(folder / name)) for name in names}


def _index(path: Path) -> Path:
    return path if path.suffix else path / PART_FILE


def check_belonging(folder: Path, names: Iterable[str], document: Mapping[str, Any]) -> None:
    for name, found in checksums(folder, names).items():
        if found != document["crc32"][name]:
            raise ValueError(f"this file and {_index(Path(name))} are from different models")


def refuse_unknown(names: Iterable[str], known: Collection[str], kind: str) -> None:
    """People edit a model's settings, and a misspelt one must not be passed over."""
    if unknown := [name for name in names if name not in known]:
        raise ValueError(f"there is no {kind} {unknown[0]!r}; there is: {', '.join(known)}")


@contextmanager
def reporting_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TirgumError(f"{error.filename}: {error.strerror}; not a whole model") from None
    except KeyError as key:
        raise TirgumError(f"{path}: the model is damaged: it lacks {key}") from None
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise TirgumError(f"{path}: the model is damaged: {error}") from None


@dataclass(frozen=True)
class Format:
    """Of a JSON file."""

    name: str
    versions: tuple[int, ...]  # the last is written

    def write(self, path: Path, indent: int | None = 2, /, **content: object) -> None:
        document = {"format": self.name, "version": self.versions[-1], **content}
        write_lines(path, [json.dumps(document, indent=indent)])

    @contextmanager
    def reading(self, path: Path) -> Iterator[dict[str, Any]]:
        """Yield the document. Whatever goes wrong in using it is reported as damage."""
        with reporting_damage(path):
            document = json.loads(path.read_bytes())
            if document["format"] != self.name or document["version"] not in self.versions:
                raise TirgumError(
                    f"{path}: holds {document['format']} version {document['version']}, but this "
                    f"release reads {self.name} version {' or '.join(map(str, self.versions))}"
                )
            yield document

    def is_of(self, path: Path) -> bool:
        """Whether the file is one of these, even if it is damaged or of another version."""
        return path.is_file() and f'"{self.name}"'.encode() in path.read_bytes()


def _load_file(path: Path, crc32: int) -> Any:
    # Kernels trust their indices, so a damaged array must never reach one.
    if checksum(path) != crc32:
        raise ValueError(f"{path.name} does not match its checksum")
    if path.suffix == ".txt":
        return path.read_text("utf-8").split()
    return np.asarray(np.load(path, mmap_mode="c"))


@dataclass(frozen=True)
class PartFormat(Format, Generic[Part]):
    kind: type[Part]
    folder: str  # its name in a model's folder

    @property
    def _file_names(self) -> list[str]:
        return [
            field + (".txt" if field.endswith("words") else ".npy") for field in self.kind._fields
        ]

    def save(self, part: Part, folder: Path) -> None:
        for name, content in zip(self._file_names, part, strict=True):
            if isinstance(content, list):
                write_lines(folder / name, content)
            else:
                with replacing(folder / name) as scratch, scratch.open("wb") as stream:
                    # Given a real file, NumPy would hide that the disk is full.
                    writer: Any = SimpleNamespace(write=stream.write)
                    np.save(writer, np.asarray(content), allow_pickle=False)
        self.write(folder / PART_FILE, crc32=checksums(folder, self._file_names))

    def load(self, folder: Path) -> Part:
        with self.reading(folder / PART_FILE) as document:
            files = (_load_file(folder / n, document["crc32"][n]) for n in self._file_names)
            return self.kind._make(files)
