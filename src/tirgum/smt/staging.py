"""Writing several files into a folder, so that a failure leaves what was there."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, whose files move into `folder` if the block ends well."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".", suffix=".partial", dir=folder) as name:
        yield Path(name)
        moves = {path: folder / path.relative_to(name) for path in Path(name).rglob("*")}
        for path in sorted(filter(Path.is_dir, moves)):
            moves.pop(path).mkdir(exist_ok=True)
        for path, place in moves.items():
            path.replace(place)
