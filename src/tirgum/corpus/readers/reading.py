"""What readers take and give: documents in, rows and events out."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from typing import Generic, NamedTuple, TypeVar

from tirgum.corpus.verses import Place
from tirgum.errors import TirgumError
from tirgum.files import decode_lines

T = TypeVar("T")


class Document(NamedTuple):
    """One file of a source, unpacked."""

    name: str  # as messages give it
    content: bytes
    member: str = ""  # its path inside the folder or archive

    def lines(self) -> list[str]:
        return list(decode_lines(BytesIO(self.content), self.name))


class Line(NamedTuple):
    number: int  # from 1, counting dropped lines too
    text: str
    place: Place


class Unit(NamedTuple):
    """Text and its translation."""

    number: int  # from 1, counting dropped units too
    english: str
    target: str
    places: tuple[Place, Place]


class Event(NamedTuple):
    """Text that a reader left out or mended."""

    place: Place
    action: str  # dropped or changed
    reason: str
    text: str = ""


@dataclass
class Reading(Generic[T]):
    rows: list[T] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    def drop(self, place: Place, reason: str, text: str = "") -> None:
        self.events.append(Event(place, "dropped", reason, one_line(text)))

    def change(self, place: Place, reason: str, text: str = "") -> None:
        self.events.append(Event(place, "changed", reason, one_line(text)))


def one_line(text: str) -> str:
    """Text whose white space was only layout."""
    return " ".join(text.split())


@contextmanager
def errors_at(place: Place | str) -> Iterator[None]:
    try:
        yield
    except TirgumError as error:
        raise TirgumError(f"{place}: {error}") from None
