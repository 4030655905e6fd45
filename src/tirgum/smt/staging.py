"""Writing several files into a folder, so that a failure leaves what was there."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, whose files move into `folder` if the block ends well."""
    scratch = folder / ".staged.partial"
    shutil.rmtree(scratch, ignore_errors=True)  # what a kill left
    scratch.mkdir(parents=True)
    try:
        yield scratch
        moves = {path: folder / path.relative_to(scratch) for path in scratch.rglob("*")}
        for path in sorted(filter(Path.is_dir, moves)):
            moves.pop(path).mkdir(exist_ok=True)
        for path, place in moves.items():
            path.replace(place)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
