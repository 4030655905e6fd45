"""How long each job took, from the records that Snakemake keeps of every output."""

import json
from base64 import urlsafe_b64decode
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from tirgum.report.table import Cell, Column, Table

RECORDS = Path(".snakemake/metadata")


class Job(NamedTuple):
    rule: str
    log: str  # its path under the logs' folder names the job
    seconds: float


def _records(folder: Path) -> dict[str, Path]:
    """Each output's record. Its name is the output's path in base 64, cut into folders if long."""
    return {
        urlsafe_b64decode("".join(path.relative_to(folder).parts).replace("@", "")).decode(): path
        for path in folder.rglob("[!.]*")
        if path.is_file()
    }


def jobs_behind(files: Iterable[Path], logs: Path, folder: Path = RECORDS) -> list[Job]:
    """The jobs that made `files` and all that went into them, in the order that they began."""
    records = {Path(output): path for output, path in _records(folder).items()}
    found: dict[tuple[str, int], Any] = {}
    waiting = list(files)
    while waiting:
        if path := records.pop(waiting.pop(), None):
            try:
                record = json.loads(path.read_bytes())
            except ValueError:  # cut short by a kill or a full disk; Snakemake passes over it too
                continue
            waiting += map(Path, record["input"])
            found[record["rule"], record["job_hash"]] = record

    def name(record: Any) -> str:
        own = [log for log in map(Path, record["log"]) if log.is_relative_to(logs)]
        return own[0].relative_to(logs).with_suffix("").as_posix() if own else ""

    return [
        Job(record["rule"], name(record), max(0, record["endtime"] - record["starttime"]))
        for record in sorted(found.values(), key=lambda record: record["starttime"])
    ]


def time_tables(jobs: list[Job]) -> tuple[Table, Table]:
    """Seconds for each rule, and for each job."""
    by_rule: dict[str, list[float]] = {}
    for job in jobs:
        by_rule.setdefault(job.rule, []).append(job.seconds)
    if jobs:
        by_rule["All"] = [job.seconds for job in jobs]
    totals: list[list[Cell]] = [[rule, len(each), sum(each)] for rule, each in by_rule.items()]
    note = (
        "Wall time, from whichever run last made each file. Jobs that ran at once overlap, "
        "and on a cluster a job's time includes its wait in the queue."
    )
    rule, seconds = Column("Rule"), Column("Seconds", 1)
    return (
        Table("rules", "Run times", [rule, Column("Jobs", 0), seconds], totals, [note]),
        Table("jobs", "Each job's run time", [rule, Column("Job"), seconds], jobs),
    )
