"""Models on disk.

    model.json   weights and the decoder's limits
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
from typing import Any, TypeVar

import numpy as np

from tirgum.errors import TirgumError
from tirgum.files import replacing, write_lines
from tirgum.smt import features
from tirgum.smt.arrays import Array
from tirgum.smt.lm.model import LanguageModel
from tirgum.smt.model import Limits, Model
from tirgum.smt.phrases.table import PhraseTable

VERSION = 1
SETTINGS_FILE, LM_FOLDER, TABLE_FOLDER = "model.json", "lm", "phrases"
_PART_FILE = "part.json"
_FORMATS = {Model: "tirgum-model", LanguageModel: "tirgum-lm", PhraseTable: "tirgum-phrases"}

Part = TypeVar("Part", LanguageModel, PhraseTable)


def _write_json(path: Path, kind: type, **content: object) -> None:
    document = {"format": _FORMATS[kind], "version": VERSION, **content}
    write_lines(path, [json.dumps(document, indent=2)])


@contextmanager
def _reading_json(path: Path, kind: type) -> Iterator[dict[str, Any]]:
    try:
        document = json.loads(path.read_bytes())
        if (document["format"], document["version"]) != (_FORMATS[kind], VERSION):
            raise TirgumError(
                f"{path}: holds {document['format']} version {document['version']}, but this "
                f"release reads {_FORMATS[kind]} version {VERSION}"
            )
        yield document
    except OSError as error:
        raise TirgumError(f"{error.filename}: {error.strerror}; not a whole model") from None
    except (ValueError, KeyError, TypeError, AttributeError) as error:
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
                np.save(stream, np.asarray(content), allow_pickle=False)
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


def save_settings(weights: Array, limits: Limits, path: Path) -> None:
    _write_json(path, Model, weights=features.by_name(weights), limits=asdict(limits))


def save_model(model: Model, folder: Path) -> None:
    # Without its settings a folder is no model, so a broken write cannot pass for one.
    (folder / SETTINGS_FILE).unlink(missing_ok=True)
    save_part(model.lm, folder / LM_FOLDER)
    save_part(model.table, folder / TABLE_FOLDER)
    save_settings(model.weights, model.limits, folder / SETTINGS_FILE)


def load_model(folder: Path) -> Model:
    with _reading_json(folder / SETTINGS_FILE, Model) as document:
        weights, limits = features.from_names(document["weights"]), Limits(**document["limits"])
    table = load_part(PhraseTable, folder / TABLE_FOLDER)
    return Model(table, load_part(LanguageModel, folder / LM_FOLDER), weights, limits)
