"""Making file times agree with the records, since Snakemake plans by file times alone."""

import os
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from tirgum.provenance.records import Records

_TICK = 2 * 10**9  # nanoseconds; the coarsest step of any file system's times


def _timed_files(path: Path) -> list[Path]:
    """Snakemake takes a folder's time from a hidden file inside it, if that is there."""
    return [path, *path.glob(".*")] if path.is_dir() else [path]


def hold_time(path: Path, earliest: int = 0, latest: int | None = None) -> int:
    """Move a result's time between these two, if it is not there, and give it."""
    found = earliest
    for file in _timed_files(path):
        with suppress(OSError):
            given = file.stat().st_mtime_ns
            held = max(earliest, given if latest is None or given < latest else latest - _TICK)
            if held != given:
                os.utime(file, ns=(held, held))
            found = max(found, held)
    return found


def order_times(records: Records) -> None:
    """Leave no result older than its inputs, or in the future, as copying a folder may."""
    now, begun = time.time_ns(), set()

    @cache
    def time_of(name: str) -> int:
        # Records that different settings left behind could name each other.
        record = None if name in begun else records.read(name)
        begun.add(name)
        inputs = [other for other in record["inputs"] if ":" not in other] if record else []
        earliest = max(map(time_of, inputs), default=0)
        if record:  # Snakemake counts a job's benchmark among its outputs
            hold_time(records.seconds_file(record).with_suffix(".tsv"), earliest, now)
        return hold_time(records.results / name, earliest, now)

    for name in records.names():
        time_of(name)
