"""Standard input and output as lines of UTF-8, whatever the locale."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from io import BufferedReader
from itertools import chain
from typing import cast

from tirgum.errors import TirgumError
from tirgum.support.files import decode_batches


def input_batches() -> Iterator[list[str]]:
    """The lines that are ready: many from a file, but each as it comes from a slow pipe."""
    return decode_batches(cast(BufferedReader, sys.stdin.buffer), "standard input")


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
