"""The error that users are meant to read."""

from collections.abc import Iterator
from contextlib import contextmanager


class TirgumError(Exception):
    """A fault that the user can mend. Commands print the message alone, with no traceback."""


@contextmanager
def errors_at(place: object) -> Iterator[None]:
    """Put the place of a fault, such as a file or a setting, before its message."""
    try:
        yield
    except TirgumError as error:
        raise TirgumError(f"{place}: {error}") from None
