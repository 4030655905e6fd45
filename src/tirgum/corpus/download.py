"""Pinned downloads: through the mirror if one is set, checked by digest, then cached."""

import fcntl
import hashlib
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from typing import IO, cast
from urllib.parse import urlsplit
from urllib.request import urlopen

import platformdirs

from tirgum.corpus.archive import MAX_BYTES, unpack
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
        return source.local_path
    name = PurePosixPath(urlsplit(source.url).path).name
    cached = cache_folder() / source.sha256[:16].lower() / name
    with _alone_in(cached.parent):
        if not cached.is_file() or _mismatch(source, cached):
            _download(source, cached)
    return cached


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """A job waits for another that is downloading the same file."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # a file system with no locks
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)


def _download(source: Source, cached: Path) -> None:
    mirror = os.environ.get("TIRGUM_MIRROR", "")
    address = f"{mirror.rstrip('/')}/{source.url.split('://', 1)[1]}" if mirror else source.url
    _log.info("Downloading %s from %s", source.name, address)
    with replacing(cached) as scratch:
        with scratch.open("wb") as local:
            local.writelines(_chunks(source, mirror, address))
        if cause := _mismatch(source, scratch):
            raise _failure(source, mirror, f"what came is cut short or changed: {cause}")


def _chunks(source: Source, mirror: str, address: str) -> Iterator[bytes]:
    size = 0
    try:
        with _open(address) as remote:
            while chunk := remote.read(1 << 20):
                size += len(chunk)
                if size > MAX_BYTES:
                    raise ValueError(f"it is larger than the limit of {MAX_BYTES >> 30} GiB")
                yield chunk
    except (OSError, HTTPException, ValueError) as error:
        raise _failure(source, mirror, str(error)) from None


def _open(address: str) -> IO[bytes]:
    if "://" in address:
        return cast(IO[bytes], urlopen(address, timeout=_TIMEOUT_SECONDS))
    return Path(address).expanduser().absolute().open("rb")


def _mismatch(source: Source, path: Path) -> str:
    """Why the file is not the pinned one; empty if it is. `members` may pin their contents."""
    with path.open("rb") as stream:
        digests = [hashlib.file_digest(stream, "sha256").hexdigest()]
    if source.members and source.sha256.lower() not in digests:
        try:
            members = unpack(path, source.name, source.picks)
        except TirgumError as error:
            return str(error)
        digests.append(hashlib.sha256(b"".join(members.values())).hexdigest())
    if source.sha256.lower() in digests:
        return ""
    return f"its sha256 is not {source.sha256} but {digests[-1]}"


def _failure(source: Source, mirror: str, cause: str) -> TirgumError:
    return TirgumError(
        f"could not download {source.name} from {source.url}\n"
        f"  Cause: {cause}\n"
        f"  TIRGUM_MIRROR is {mirror or 'not set'}. "
        "It can name a folder or URL that holds the file under <host>/<path>.\n"
        "  `make demo`, or `tirgum run --configfile configs/demo.yaml` after `tirgum init`, runs "
        "the whole workflow on the bundled sample, with no download."
    )
