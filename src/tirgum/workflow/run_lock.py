"""One run at a time in a results folder, by a lock that the system drops when its holders die.

Snakemake's own lock is a file. It outlives a kill, and any run that ends removes those of all.
"""

import fcntl
import json
import os
from contextlib import suppress
from pathlib import Path

from tirgum.provenance.digests import text_digest

_STATE = Path(".snakemake")


class RunLock:
    def __init__(self, results: str) -> None:
        self.results = results
        self.path = _STATE / f"tirgum-{text_digest(str(Path(results).resolve()))}.lock"
        self.descriptor: int | None = None  # stays None where the file system has no locks
        self.refusal = (
            f"another run, or a job that it left behind, is still writing to {results}; "
            "wait for it or stop it, or set another `results`"
        )

    def in_use(self) -> bool:
        """Take the lock, unless another process holds it."""
        if self.descriptor is not None:
            return False
        try:
            _STATE.mkdir(exist_ok=True)
            with self.path.open("ab+") as stream:
                fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
                # Jobs share it, since they outlive a kill that reaches only Snakemake.
                fcntl.flock(stream, fcntl.LOCK_SH)
                self.descriptor = os.dup(stream.fileno())
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return False

    def release(self) -> None:
        if self.descriptor is not None:
            os.close(self.descriptor)
            self.descriptor = None

    def take_over(self) -> None:
        """Take the lock if it is free, and then remove Snakemake's, which is a dead run's."""
        if self.in_use() or self.descriptor is None or self._left_on_a_cluster():
            return
        for lock in _STATE.glob("locks/*.lock"):
            with suppress(FileNotFoundError):
                paths = map(Path, lock.read_text("utf-8", "replace").splitlines())
                if any(path.is_relative_to(self.results) for path in paths):
                    lock.unlink()

    @staticmethod
    def _left_on_a_cluster() -> bool:
        """Submitted jobs hold no lock, and may still be running."""
        for record in _STATE.glob("incomplete/**/*"):
            with suppress(OSError, ValueError):
                if json.loads(record.read_bytes()).get("external_jobid"):
                    return True
        return False
