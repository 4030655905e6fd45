"""The error that users are meant to read."""


class TirgumError(Exception):
    """A fault that the user can mend. Commands print the message alone, with no traceback."""
