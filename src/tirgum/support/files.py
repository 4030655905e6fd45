"""Reading lines of text, and writing files that are either whole or absent."""

import errno
import fcntl
import glob
import gzip
import os
import re
import zlib
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedIOBase
from itertools import chain
from pathlib import Path

import webencodings

from tirgum.errors import TirgumError

Parallel = tuple[list[str], list[str]]  # the lines of two files that match

MAX_LINE_BYTES = 1 << 20
_READ_BYTES = 1 << 17  # about a thousand lines
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_LINE_END = re.compile(r"\r\r\n|\r\n?|\n")  # the first is a CRLF that was converted twice


def _decoded(stream: BufferedIOBase) -> Iterator[str]:
    """Text as it arrives: UTF-8, or UTF-16 after its mark. A fault ends it with a NUL."""
    decoder = webencodings.IncrementalDecoder("utf-8", errors="strict")
    first = stream.read1(_READ_BYTES)
    if first.isascii():  # or the decoder would wait for three bytes, and a short line for the next
        first = BOM_UTF8 + first
    try:
        yield from map(
            decoder.decode, chain([first], iter(partial(stream.read1, _READ_BYTES), b""))
        )
        yield decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        yield error.object[: error.start].decode(error.encoding) + "\0"


def _checked(line: str, number: int, name: str) -> str:
    line = line.removeprefix("\ufeff")  # files that were joined have a mark at each join
    if 4 * len(line) > MAX_LINE_BYTES and len(line.encode()) > MAX_LINE_BYTES:
        raise TirgumError(
            f"{name}, line {number}: longer than the limit of {MAX_LINE_BYTES:,} bytes"
        )
    if "\0" in line:  # also UTF-16 with no mark, which may be valid UTF-8 by chance
        raise TirgumError(f"{name}, line {number}: not UTF-8 text; save it as UTF-8")
    return line


def decode_batches(stream: BufferedIOBase, name: str) -> Iterator[list[str]]:
    """The lines as they arrive, without their ends: LF, CRLF or CR, but not U+2028."""
    rest, done = "", 0
    for text in chain(_decoded(stream), [None]):
        rest += text or ""
        # The next read may bring the LF of a CR that ends this one.
        waiting = 0 if text is None else len(rest[-2:]) - len(rest[-2:].rstrip("\r"))
        *lines, unended = _LINE_END.split(rest[: len(rest) - waiting])
        rest = unended + "\r" * waiting
        if text is None and unended:
            lines.append(unended)
        if lines:
            yield [_checked(line, number, name) for number, line in enumerate(lines, done + 1)]
        done += len(lines)
        _checked(unended, done + 1, name)  # so that an endless line is never held whole


def decode_lines(stream: BufferedIOBase, name: str) -> Iterator[str]:
    return chain.from_iterable(decode_batches(stream, name))


def read_lines(path: Path) -> list[str]:
    """Read a text file, gzipped if its name ends in .gz."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as stream:
            return list(decode_lines(stream, str(path)))
    except (OSError, EOFError, zlib.error) as error:
        raise TirgumError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def matched_lines(left: list[str], right: list[str], first: object, second: object) -> Parallel:
    """The lines of two named files, which must match up to the last where either has text."""
    used = [n for lines in (left, right) for n, line in enumerate(lines, 1) if line.strip()]
    length = max(used, default=0)
    if min(len(left), len(right)) < length:
        raise TirgumError(
            f"{first} has {len(left)} lines but {second} has {len(right)}; "
            "they must match line for line, and LF, CRLF or CR ends a line"
        )
    return left[:length], right[:length]


def read_parallel(first: Path, second: Path) -> Parallel:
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


@contextmanager
def alone_in(folder: Path, refusal: str = "") -> Iterator[None]:
    """Make the folder, and keep other processes out. They wait, or stop with a `refusal`."""
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | (fcntl.LOCK_NB if refusal else 0))
        except BlockingIOError:
            raise TirgumError(refusal) from None
        except OSError:
            pass  # a file system with no locks
        yield
    finally:
        os.close(descriptor)
