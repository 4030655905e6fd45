"""Standard input and output as lines of UTF-8, whatever the locale."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any, cast

from tirgum.errors import TirgumError
from tirgum.files import decode_lines

_READ_BYTES = 1 << 17  # about a thousand lines


class _CountedInput(io.RawIOBase):
    """Standard input, with the number of line ends that have arrived."""

    line_feeds = returns = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = cast(io.BufferedReader, sys.stdin.buffer).read1(len(buffer))
        buffer[: len(chunk)] = chunk
        self.line_feeds += chunk.count(b"\n")
        self.returns += chunk.count(b"\r")
        return len(chunk)


def input_batches() -> Iterator[list[str]]:
    """The lines that are ready: many from a file, but each as it comes from a slow pipe."""
    source, batch = _CountedInput(), []
    lines = decode_lines(io.BufferedReader(source, _READ_BYTES), "standard input")
    for number, line in enumerate(lines, 1):
        batch.append(line)
        if number >= (source.line_feeds or source.returns):
            yield batch
            batch = []
    if batch:
        yield batch


def input_lines() -> Iterator[str]:
    return chain.from_iterable(input_batches())


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        try:
            sys.stdout.buffer.write(f"{line}\n".encode())
            sys.stdout.buffer.flush()
        except OSError as error:
            with suppress(OSError):
                sys.stdout.close()  # or Python would try again at exit, and print its own error
            raise TirgumError(f"standard output: could not be written: {error.strerror}") from None
