"""Cutting a line into stretches that the network translates one by one, and those into units."""

from collections.abc import Container, Iterator

from tirgum.recipes.best.settings import MAX_SOURCE

_SENTENCE_ENDS = frozenset(".?!")
_PAUSES = _SENTENCE_ENDS, frozenset(";:"), frozenset(",")  # the best places for a cut first


def _short_stretches(tokens: list[str]) -> Iterator[list[str]]:
    start = 0
    while len(tokens) - start > MAX_SOURCE:
        ends = range(start + MAX_SOURCE, start + MAX_SOURCE // 4, -1)
        end = next((end for marks in _PAUSES for end in ends if tokens[end - 1] in marks), ends[0])
        yield tokens[start:end]
        start = end
    if tokens:
        yield tokens[start:]


def stretches(line: str, walls: Container[str]) -> list[str]:
    """No word can cross a wall, since each is a stretch of its own or ends its sentence's."""
    rooms: list[list[str]] = [[]]
    for token in line.split():
        if token in walls and token not in _SENTENCE_ENDS:
            rooms.append([])
        rooms[-1].append(token)
        if token in walls:
            rooms.append([])
    return [" ".join(stretch) for room in rooms for stretch in _short_stretches(room)]


def units(stretch: str, known: Container[str]) -> list[list[str]]:
    """Each token by itself, but a run of unknown ones, such as a full name, as one."""

    def is_opaque(token: str) -> bool:
        return token not in known and not any(token in marks for marks in _PAUSES)

    found: list[list[str]] = []
    for token in stretch.split():
        if not (found and is_opaque(found[-1][-1]) and is_opaque(token)):
            found.append([])
        found[-1].append(token)
    return found
