"""Writing several files into a folder, so that a failure leaves all the old or all the new."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_WHOLE = "incoming.whole"  # new files that are complete, and are not all in their places yet


def finish_moving(folder: Path) -> None:
    """Move in the files that a kill left waiting. Whoever reads the folder calls this first."""
    whole = folder / _WHOLE
    for path in sorted(whole.rglob("*")):
        place = folder / path.relative_to(whole)
        if path.is_dir():
            place.mkdir(exist_ok=True)
        else:
            with suppress(FileNotFoundError):  # another process has moved it
                path.replace(place)
    shutil.rmtree(whole, ignore_errors=True)


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, whose files move into `folder` if the block ends well."""
    scratch = folder / ".staged.partial"
    shutil.rmtree(scratch, ignore_errors=True)  # what a kill left
    scratch.mkdir(parents=True)
    try:
        yield scratch
        finish_moving(folder)
        scratch.rename(folder / _WHOLE)  # the one step at which the new files replace the old
        finish_moving(folder)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
