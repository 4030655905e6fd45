"""A step's side of provenance: the workflow describes the job, and the step records it."""

import fcntl
import json
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from tirgum.provenance.code import STARTED, loaded_code
from tirgum.provenance.records import Records
from tirgum.support.files import write_lines


def _remove_others(records: Records, folder: str, wanted: set[str]) -> None:
    """Results of other settings would pass for this run's. A user's own files have no record."""
    for name in set(records.names(folder)) - wanted:
        (records.results / name).unlink(missing_ok=True)
        records.file_of(name).unlink()
        with suppress(OSError):
            (records.results / name).parent.rmdir()


@contextmanager
def recorded_job(job: dict[str, Any]) -> Iterator[None]:
    """The job's outputs have records only once the block ends well."""
    records, record = Records(Path(job["results"])), job["record"]
    with Path(job["lock"]).open("ab+") as lock:
        with suppress(OSError):  # a file system with no locks
            fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        for name in job["outputs"]:
            records.file_of(name).unlink(missing_ok=True)
        yield
        for folder in job["tidies"]:
            _remove_others(records, folder, {*job["outputs"], *record["inputs"]})
        write_lines(records.seconds_file(record), [f"{time.time() - STARTED:.2f}"])
        text = json.dumps(record | {"code": loaded_code()}, indent=1, ensure_ascii=False)
        for name in job["outputs"]:
            write_lines(records.file_of(name), [text])
