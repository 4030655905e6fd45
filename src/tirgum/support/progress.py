"""The progress of long work, on standard error: a bar on a terminal, and plain lines in a log."""

import logging
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from time import monotonic

log = logging.getLogger(__name__)

SECONDS_BEFORE_BAR = 1
SECONDS_BETWEEN_LINES = 10

Advance = Callable[[], object]


def unwatched() -> None:
    """The `Advance` of work whose progress nobody sees."""


def _in_lines(work: str, unit: str, total: int | None) -> Advance:
    lock, done, shown_at = Lock(), 0, monotonic()

    def advance() -> None:
        nonlocal done, shown_at
        with lock:
            done += 1
            if monotonic() - shown_at >= SECONDS_BETWEEN_LINES:
                log.info("%s: %s %s", work, f"{done} of {total}" if total else done, unit)
                shown_at = monotonic()

    return advance


@contextmanager
def progress(work: str, unit: str, total: int | None = None) -> Iterator[Advance]:
    """Yield a function that any thread calls for each unit done. Quick work shows nothing."""
    if not (log.isEnabledFor(logging.INFO) and sys.stderr.isatty()):
        yield _in_lines(work, unit, total)
        return
    from tqdm import tqdm

    with tqdm(
        desc=work, unit=f" {unit}", total=total, delay=SECONDS_BEFORE_BAR, leave=False
    ) as bar:
        yield bar.update
