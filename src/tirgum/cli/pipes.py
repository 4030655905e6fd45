"""Standard input and output as lines of UTF-8, whatever the locale."""

import io
import sys
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import cast

from tirgum.files import decode_lines

_READ_BYTES = 1 << 17  # about a thousand lines


def input_batches() -> Iterator[list[str]]:
    """The lines that are ready: many from a file, but each as it comes from a slow pipe."""
    ready: deque[bytes] = deque()

    def raw_lines() -> Iterator[bytes]:
        unfinished = bytearray()
        while chunk := cast(io.BufferedReader, sys.stdin.buffer).read1(_READ_BYTES):
            unfinished += chunk
            if b"\n" in chunk:
                end = unfinished.rindex(b"\n") + 1
                ready.extend(io.BytesIO(unfinished[:end]))
                del unfinished[:end]
            while ready:
                yield ready.popleft()
        if unfinished:
            yield bytes(unfinished)

    batch = []
    for line in decode_lines(raw_lines(), "standard input"):
        batch.append(line)
        if not ready:
            yield batch
            batch = []


def input_lines() -> Iterator[str]:
    return chain.from_iterable(input_batches())


def print_lines(lines: Iterable[str]) -> None:
    for line in lines:
        sys.stdout.buffer.write(f"{line}\n".encode())
        sys.stdout.buffer.flush()
