"""Models on disk.

    model.json   weights, the decoder's limits, the target's settings and the parts' checksums
    lm/          a LanguageModel
    phrases/     a PhraseTable

A part's folder has an .npy file for each array, a .txt file for each vocabulary, and part.json with
their checksums. Every JSON file names its format and version. docs/engine.md has the details.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeVar

import numpy as np

from tirgum.errors import TirgumError
from tirgum.files import replacing, write_lines
from tirgum.smt import features
from tirgum.smt.lm.arpa import write_arpa
from tirgum.smt.lm.model import LanguageModel
from tirgum.smt.model import Limits, Model
from tirgum.smt.phrases.table import PhraseTable
from tirgum.smt.staging import staged

SETTINGS_FILE, LM_FOLDER, TABLE_FOLDER = "model.json", "lm", "phrases"
_PART_FILE, _ARPA_FILE = "part.json", "lm.arpa"
_FORMATS = {Model: "tirgum-model", LanguageModel: "tirgum-lm", PhraseTable: "tirgum-phrases"}
_VERSIONS = {Model: (1, 2), LanguageModel: (1,), PhraseTable: (1,)}  # the last is written
_PARTS = (LM_FOLDER, TABLE_FOLDER)

Part = TypeVar("Part", LanguageModel, PhraseTable)


def _write_json(path: Path, kind: type, **content: object) -> None:
    document = {"format": _FORMATS[kind], "version": _VERSIONS[kind][-1], **content}
    write_lines(path, [json.dumps(document, indent=2)])


@contextmanager
def _reading_json(path: Path, kind: type) -> Iterator[dict[str, Any]]:
    try:
        document = json.loads(path.read_bytes())
        if document["format"] != _FORMATS[kind] or document["version"] not in _VERSIONS[kind]:
            raise TirgumError(
                f"{path}: holds {document['format']} version {document['version']}, but this "
                f"release reads {_FORMATS[kind]} version {' or '.join(map(str, _VERSIONS[kind]))}"
            )
        yield document
    except OSError as error:
        raise TirgumError(f"{error.filename}: {error.strerror}; not a whole model") from None
    except KeyError as key:
        raise TirgumError(f"{path}: the model is damaged: it lacks {key}") from None
    except (ValueError, TypeError, AttributeError, RecursionError) as error:
        raise TirgumError(f"{path}: the model is damaged: {error}") from None


def _file_names(kind: type[Part]) -> list[str]:
    return [f"{field}.txt" if field.endswith("words") else f"{field}.npy" for field in kind._fields]


def _checksum(path: Path) -> int:
    return zlib.crc32(np.memmap(path, mode="r").data) if path.stat().st_size else 0


def save_part(part: Part, folder: Path) -> None:
    names = _file_names(type(part))
    for name, content in zip(names, part, strict=True):
        if isinstance(content, list):
            write_lines(folder / name, content)
        else:
            with replacing(folder / name) as scratch, scratch.open("wb") as stream:
                # Given a real file, NumPy would hide that the disk is full.
                writer: Any = SimpleNamespace(write=stream.write)
                np.save(writer, np.asarray(content), allow_pickle=False)
    checksums = {name: _checksum(folder / name) for name in names}
    _write_json(folder / _PART_FILE, type(part), crc32=checksums)


def _load_file(path: Path, checksum: int) -> Any:
    # Kernels trust their indices, so a damaged array must never reach one.
    if _checksum(path) != checksum:
        raise ValueError(f"{path.name} does not match its checksum")
    if path.suffix == ".txt":
        return path.read_text("utf-8").split()
    return np.asarray(np.load(path, mmap_mode="c"))


def load_part(kind: type[Part], folder: Path) -> Part:
    with _reading_json(folder / _PART_FILE, kind) as document:
        return kind(*(_load_file(folder / n, document["crc32"][n]) for n in _file_names(kind)))


def save_settings(model: Model, folder: Path) -> None:
    """Complete a folder that holds the model's parts."""
    _write_json(
        folder / SETTINGS_FILE,
        Model,
        weights=features.by_name(model.weights),
        limits=asdict(model.limits),
        target=dict(model.target),
        crc32={part: _checksum(folder / part / _PART_FILE) for part in _PARTS},
    )


def _holds(path: Path, kind: type) -> bool:
    """Whether the file is one of ours, even if it is damaged or of another version."""
    return path.is_file() and f'"{_FORMATS[kind]}"'.encode() in path.read_bytes()


def check_place(folder: Path) -> None:
    """Refuse a folder in which saving a model would replace anything but an older model."""
    is_model = _holds(folder / SETTINGS_FILE, Model)
    ours = {
        SETTINGS_FILE: is_model,
        _ARPA_FILE: is_model,
        LM_FOLDER: is_model or _holds(folder / LM_FOLDER / _PART_FILE, LanguageModel),
        TABLE_FOLDER: is_model or _holds(folder / TABLE_FOLDER / _PART_FILE, PhraseTable),
    }
    for name in ours:
        if (folder / name).exists() and not ours[name]:
            raise TirgumError(
                f"{folder / name} is no part of a model, and would be replaced; "
                "move it, or name another folder"
            )


def save_model(model: Model, folder: Path, with_arpa: bool = False) -> None:
    """An older model stays until this one is written whole. Other files are left alone."""
    check_place(folder)
    with staged(folder) as scratch:
        save_part(model.lm, scratch / LM_FOLDER)
        save_part(model.table, scratch / TABLE_FOLDER)
        save_settings(model, scratch)
        if with_arpa:
            write_arpa(model.lm, scratch / _ARPA_FILE)


def load_model(folder: Path) -> Model:
    with _reading_json(folder / SETTINGS_FILE, Model) as document:
        weights, limits = features.from_names(document["weights"]), Limits(**document["limits"])
        table = load_part(PhraseTable, folder / TABLE_FOLDER)
        lm = load_part(LanguageModel, folder / LM_FOLDER)
        if document["version"] == 1:  # it names neither its target nor its parts
            return Model(table, lm, weights, limits)
        for part in _PARTS:
            if _checksum(folder / part / _PART_FILE) != document["crc32"][part]:
                raise ValueError(f"this file and {part}/{_PART_FILE} are from different models")
        return Model(table, lm, weights, limits, {**document["target"]})
