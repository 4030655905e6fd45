"""Reading lines of text, and writing files that are either whole or absent."""

import errno
import glob
import gzip
import os
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

from tirgum.errors import TirgumError

MAX_LINE_BYTES = 1 << 20
_READ_BYTES = MAX_LINE_BYTES + len(BOM_UTF8 + b"\r\n")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _raw_lines(stream: IO[bytes] | gzip.GzipFile) -> Iterator[bytes]:
    """Lines, of which one past the limit is cut short so that it is never held whole."""
    chunks = iter(partial(stream.readline, _READ_BYTES), b"")
    rest = next(chunks, b"")
    if rest.endswith(b"\n"):
        yield rest
        yield from chunks
        return
    # A file with no LF may end its lines with CR, as spreadsheets on a Mac do.
    while len(lines := rest.splitlines(keepends=True)) > 1 or 0 < len(rest) < _READ_BYTES:
        yield from lines[:-1]
        rest = lines[-1]
        if not (more := next(chunks, b"")):
            break
        rest += more
    if rest:
        yield rest


def decode_lines(stream: IO[bytes] | gzip.GzipFile, name: str) -> Iterator[str]:
    """Yield UTF-8 lines without their ends. U+2028 and a stray CR end none, so nothing shifts."""
    for number, raw in enumerate(_raw_lines(stream), 1):
        line = raw.removeprefix(BOM_UTF8).rstrip(b"\r\n")
        if len(line) > MAX_LINE_BYTES or (len(raw) >= _READ_BYTES and raw[-1] not in b"\n"):
            raise TirgumError(
                f"{name}, line {number}: longer than the limit of {MAX_LINE_BYTES:,} bytes"
            )
        if 0 in line:  # as in UTF-16, which may be valid UTF-8 by chance
            raise TirgumError(f"{name}, line {number}: not UTF-8 text (a NUL); save it as UTF-8")
        try:
            yield line.decode()
        except UnicodeDecodeError:
            raise TirgumError(f"{name}, line {number}: not UTF-8; save it as UTF-8") from None


def read_lines(path: Path) -> list[str]:
    """Read a text file, gzipped if its name ends in .gz."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as stream:
            return list(decode_lines(stream, str(path)))
    except (OSError, EOFError, zlib.error) as error:
        raise TirgumError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def matched_lines(
    left: list[str], right: list[str], first: object, second: object
) -> tuple[list[str], list[str]]:
    """The lines of two named files, which must match up to the last where either has text."""
    used = [n for lines in (left, right) for n, line in enumerate(lines, 1) if line.strip()]
    length = max(used, default=0)
    if min(len(left), len(right)) < length:
        raise TirgumError(
            f"{first} has {len(left)} lines but {second} has {len(right)}; "
            "they must match line for line"
        )
    return left[:length], right[:length]


def read_parallel(first: Path, second: Path) -> tuple[list[str], list[str]]:
    return matched_lines(read_lines(first), read_lines(second), first, second)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` if the block ends well."""
    scratch = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for left_by_a_kill in path.parent.glob(f".{glob.escape(path.name)}.[0-9]*.partial"):
            left_by_a_kill.unlink(missing_ok=True)
        try:
            yield scratch
            scratch.replace(path)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        if error.errno in _NO_ROOM or str(error.filename) == str(scratch):
            raise TirgumError(f"{path}: could not be written: {error.strerror}") from None
        raise


def write_lines(path: Path, lines: Iterable[str]) -> None:
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as stream:
        stream.writelines(f"{line}\n" for line in lines)
