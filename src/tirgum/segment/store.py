"""A segmenter as one JSON file. docs/segmentation.md describes the format."""

import gzip
import json
import zlib
from pathlib import Path
from typing import Any

from tirgum.bundle import RESOURCES
from tirgum.errors import TirgumError
from tirgum.segment.methods import method_class
from tirgum.segment.segmenter import Segmenter
from tirgum.support.files import replacing

FORMAT = "tirgum-segmenter"
VERSION = 1
BUNDLED_SEGMENTER = RESOURCES / "labels/segmenter.json.gz"


def to_document(segmenter: Segmenter) -> dict[str, Any]:
    method, model = segmenter.method, segmenter.model
    return {"format": FORMAT, "version": VERSION, "method": method, "model": model}


def save_segmenter(segmenter: Segmenter, path: Path) -> None:
    """Write the same bytes for the same segmenter, gzipped if the name ends in .gz."""
    data = (
        json.dumps(to_document(segmenter), sort_keys=True, separators=(",", ":")).encode() + b"\n"
    )
    with replacing(path) as scratch:
        scratch.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def default_segmenter() -> Segmenter:
    """The best segmenter for Tigrinya, which ships ready trained; see docs/labels.md."""
    return load_segmenter(BUNDLED_SEGMENTER)


def load_segmenter(path: Path) -> Segmenter:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise TirgumError(f"{path}: {error.strerror}") from None
    try:
        stored = json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)
    except (ValueError, RecursionError, OSError, EOFError, zlib.error) as error:
        raise TirgumError(f"{path}: not a segmenter file, or a damaged one: {error}") from None
    return from_document(stored, path)


def from_document(stored: Any, path: Path) -> Segmenter:
    """`path` is the file that holds it."""
    import jsonschema

    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise TirgumError(f"{path}: not a segmenter file")
    if stored.get("version") != VERSION:
        raise TirgumError(
            f"{path}: segmenter format version {stored.get('version')!r} is unknown; "
            f"this release of Tirgum reads version {VERSION}"
        )
    try:
        scheme = method_class(stored.get("method"))
        jsonschema.Draft202012Validator(scheme.model_schema).validate(stored.get("model"))
        return scheme(stored["model"])
    except TirgumError as error:
        raise TirgumError(f"{path}: {error}") from None
    except jsonschema.ValidationError as error:
        place = "model" + error.json_path.removeprefix("$")
        raise TirgumError(f"{path}: damaged segmenter: {place}: {error.message:.200}") from None
    except (ValueError, TypeError, OverflowError) as error:
        raise TirgumError(f"{path}: damaged segmenter: {error}") from None
