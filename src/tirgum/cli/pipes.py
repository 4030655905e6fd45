"""Standard input and output as lines of UTF-8, whatever the locale."""

import sys
from collections.abc import Iterable, Iterator

from tirgum.files import decode_lines


def input_lines() -> Iterator[str]:
    return decode_lines(sys.stdin.buffer, "standard input")


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        sys.stdout.buffer.write(f"{line}\n".encode())
        sys.stdout.buffer.flush()
