"""Pinned downloads: through the mirror if one is set, checked by digest, then cached."""

import hashlib
import logging
import os
import shutil
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from typing import IO, cast
from urllib.request import urlopen

import platformdirs

from tirgum.bundle import RESOURCES
from tirgum.corpus.archive import read_members
from tirgum.corpus.sources import Source
from tirgum.errors import TirgumError
from tirgum.files import replacing

_TIMEOUT_SECONDS = 60
_log = logging.getLogger(__name__)


def cache_folder() -> Path:
    folder = os.environ.get("TIRGUM_CACHE")
    return Path(folder).expanduser() if folder else platformdirs.user_cache_path("tirgum")


def fetch(source: Source) -> Path:
    """The source's file on this machine, downloaded first unless the cache holds a sound copy."""
    if source.path:
        return RESOURCES / source.path
    cached = cache_folder() / source.sha256[:16] / PurePosixPath(source.url).name
    if cached.is_file() and _is_pinned_content(source, cached):
        return cached

    mirror = os.environ.get("TIRGUM_MIRROR", "")
    address = f"{mirror.rstrip('/')}/{source.url.split('://', 1)[1]}" if mirror else source.url
    _log.info("Downloading %s from %s", source.name, address)
    with replacing(cached) as scratch:
        try:
            with _open(address) as remote, scratch.open("wb") as local:
                shutil.copyfileobj(remote, local)
        except (OSError, HTTPException, ValueError) as error:
            raise _failure(source, mirror, str(error)) from None
        if not _is_pinned_content(source, scratch):
            cause = f"what came is cut short or changed: its sha256 is not {source.sha256}"
            raise _failure(source, mirror, cause)
    return cached


def _open(address: str) -> IO[bytes]:
    if "://" in address:
        return cast(IO[bytes], urlopen(address, timeout=_TIMEOUT_SECONDS))
    return Path(address).expanduser().absolute().open("rb")


def _is_pinned_content(source: Source, path: Path) -> bool:
    try:
        parts = read_members(path, source.members).values() if source.members else None
    except TirgumError:
        return False
    content = path.read_bytes() if parts is None else b"".join(parts)
    return hashlib.sha256(content).hexdigest() == source.sha256


def _failure(source: Source, mirror: str, cause: str) -> TirgumError:
    return TirgumError(
        f"could not download {source.name} from {source.url}\n"
        f"  Cause: {cause}\n"
        f"  TIRGUM_MIRROR is {mirror or 'not set'}. "
        "It can name a folder or URL that holds the file under <host>/<path>.\n"
        "  `make demo` runs the whole workflow on the bundled sample, with no download."
    )
