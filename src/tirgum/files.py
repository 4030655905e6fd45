"""Reading lines of text, and writing files that are either whole or absent."""

import gzip
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

from tirgum.errors import TirgumError


def decode_lines(stream: Iterable[bytes], name: str) -> Iterator[str]:
    """Yield UTF-8 lines without their ends. U+2028 and a stray CR end none, so nothing shifts."""
    # A file with no LF at all may end its lines with CR, as spreadsheets on a Mac do.
    split = (
        [raw] if at or raw.endswith(b"\n") else raw.splitlines() for at, raw in enumerate(stream)
    )
    for number, raw in enumerate(chain.from_iterable(split), 1):
        try:
            yield raw.decode("utf-8-sig").rstrip("\r\n")
        except UnicodeDecodeError:
            raise TirgumError(f"{name}, line {number}: not UTF-8; save it as UTF-8") from None


def read_lines(path: Path) -> list[str]:
    """Read a text file, gzipped if its name ends in .gz."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as stream:
            return list(decode_lines(stream, str(path)))
    except (OSError, EOFError, zlib.error) as error:
        raise TirgumError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def read_parallel(first: Path, second: Path) -> tuple[list[str], list[str]]:
    """Read two files that must match line for line, up to the last line where either has text."""
    left, right = read_lines(first), read_lines(second)
    used = [n for lines in (left, right) for n, line in enumerate(lines, 1) if line.strip()]
    length = max(used, default=0)
    if min(len(left), len(right)) < length:
        raise TirgumError(
            f"{first} has {len(left)} lines but {second} has {len(right)}; "
            "they must match line for line"
        )
    return left[:length], right[:length]


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` if the block ends well."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        yield scratch
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


def write_lines(path: Path, lines: Iterable[str]) -> None:
    with replacing(path) as scratch, scratch.open("w", encoding="utf-8", newline="\n") as stream:
        stream.writelines(f"{line}\n" for line in lines)
