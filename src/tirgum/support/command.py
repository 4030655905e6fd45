"""How every command runs: progress on standard error, and no traceback for a user's fault."""

import gc
import logging
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Timer

from tirgum.errors import TirgumError

_SECONDS_TO_TIDY = 2
_INTERRUPTED = 128 + signal.SIGINT


def _interrupt(*_: object) -> None:
    """Let the command remove its scratch files, but do not wait for threads at long work."""
    deadline = Timer(_SECONDS_TO_TIDY, os._exit, [_INTERRUPTED])
    deadline.daemon = True
    deadline.start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


@contextmanager
def as_command() -> Iterator[None]:
    logging.basicConfig(format="%(message)s")
    logging.getLogger("tirgum").setLevel(logging.INFO)
    # Commands make millions of strings and few cycles, so frequent collection only costs time.
    gc.set_threshold(200_000)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        yield
    except TirgumError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(
            f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}"
        )
    except MemoryError:
        sys.exit("error: out of memory")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    finally:
        gc.freeze()  # and the last collection, at exit, is skipped
