"""Pinned downloads: through the mirror if one is set, checked by digest, then cached."""

import hashlib
import logging
import os
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from pathlib import Path
from typing import IO, cast
from urllib.error import HTTPError
from urllib.request import urlopen

import tenacity

from tirgum.corpus.archive import MAX_BYTES, unpack
from tirgum.corpus.sources import Source
from tirgum.errors import TirgumError
from tirgum.support.caches import cache_home
from tirgum.support.files import alone_in, replacing

_TIMEOUT_SECONDS = 60
_ATTEMPTS = 5
_LONGEST_WAIT_SECONDS = 600
_PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
_log = logging.getLogger(__name__)


def cache_folder() -> Path:
    folder = os.environ.get("TIRGUM_CACHE")
    return Path(folder).expanduser() if folder else cache_home() / "tirgum"


def fetch(source: Source) -> Path:
    """The source's file on this machine, downloaded first unless the cache holds a sound copy."""
    if source.path:
        return source.local_path
    if source.downloaded:
        return Path(source.downloaded)
    cached = cache_folder() / source.sha256[:16].lower() / source.file_name
    with alone_in(cached.parent):  # or two jobs would download the same file
        if not cached.is_file() or _mismatch(source, cached):
            _download(source, cached)
    return cached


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


def _seconds_to_wait(state: tenacity.RetryCallState) -> float:
    """As long as the server asks, in seconds or until a date; or else twice as long each time."""
    error = state.outcome.exception() if state.outcome else None
    asked = error.headers.get("Retry-After", "").strip() if isinstance(error, HTTPError) else ""
    if asked.isdecimal():
        return int(asked)
    with suppress(ValueError, TypeError):
        return max(0, (parsedate_to_datetime(asked) - datetime.now(UTC)).total_seconds())
    return float(2 ** (state.attempt_number - 1))


@tenacity.retry(
    retry=tenacity.retry_if_exception(
        lambda error: isinstance(error, HTTPError) and error.code in _PASSING_STATUSES
    ),
    wait=_seconds_to_wait,
    stop=tenacity.stop_after_attempt(_ATTEMPTS) | tenacity.stop_before_delay(_LONGEST_WAIT_SECONDS),
    before_sleep=lambda state: _log.info(
        "The server is busy; waiting %.0f s", state.upcoming_sleep
    ),
    reraise=True,
)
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
