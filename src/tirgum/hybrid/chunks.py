"""Cutting a line into chunks that the network translates one by one, and those into units."""

from collections.abc import Container, Iterator

from tirgum.hybrid.settings import MAX_SOURCE
from tirgum.text.tokens import COMMAS, SEMICOLONS, SENTENCE_ENDS

_PAUSES = SENTENCE_ENDS, SEMICOLONS | {":"}, COMMAS  # the best places for a cut first


def _short_chunks(tokens: list[str]) -> Iterator[list[str]]:
    start = 0
    while len(tokens) - start > MAX_SOURCE:
        ends = range(start + MAX_SOURCE, start + MAX_SOURCE // 4, -1)
        end = next((end for marks in _PAUSES for end in ends if tokens[end - 1] in marks), ends[0])
        yield tokens[start:end]
        start = end
    if tokens:
        yield tokens[start:]


def chunks(line: str, walls: Container[str]) -> list[str]:
    """No word can cross a wall, since each is a chunk of its own or ends its sentence's."""
    parts: list[list[str]] = [[]]
    for token in line.split():
        if token in walls and token not in SENTENCE_ENDS:
            parts.append([])
        parts[-1].append(token)
        if token in walls:
            parts.append([])
    return [" ".join(chunk) for part in parts for chunk in _short_chunks(part)]


def units(chunk: str, known: Container[str]) -> list[list[str]]:
    """Each token by itself, but a run of unknown ones, such as a full name, as one."""

    def is_opaque(token: str) -> bool:
        return token not in known and not any(token in marks for marks in _PAUSES)

    found: list[list[str]] = []
    for token in chunk.split():
        if not (found and is_opaque(found[-1][-1]) and is_opaque(token)):
            found.append([])
        found[-1].append(token)
    return found
