"""How long each job took, as its step or script noted beside its log."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tirgum.provenance.records import Records
from tirgum.report.table import Cell, Column, Table


class Job(NamedTuple):
    rule: str
    log: str  # its path under the logs' folder names the job
    seconds: float


def jobs_behind(files: Iterable[Path], results: Path) -> list[Job]:
    """The jobs that made `files` and all that went into them, each after those that it needed."""
    records, seen, jobs = Records(results), set(), {}

    def visit(name: str) -> None:
        if name not in seen and (record := records.read(name)):
            seen.add(name)
            for other in record["inputs"]:
                visit(other)
            with suppress(OSError, ValueError):  # the logs were deleted
                log = record["log"].removeprefix("logs/").removesuffix(".log")
                jobs[log] = Job(
                    record["rule"], log, float(records.seconds_file(record).read_bytes())
                )

    for file in files:
        visit(records.name_of(file))
    return list(jobs.values())


def time_tables(jobs: list[Job]) -> tuple[Table, Table]:
    """Seconds for each rule, and for each job."""
    by_rule: dict[str, list[float]] = {}
    for job in jobs:
        by_rule.setdefault(job.rule, []).append(job.seconds)
    if jobs:
        by_rule["All"] = [job.seconds for job in jobs]
    totals: list[list[Cell]] = [[rule, len(each), sum(each)] for rule, each in by_rule.items()]
    note = "Wall time, from whichever run last made each file. Jobs that ran at once overlap."
    rule, seconds = Column("Rule"), Column("Seconds", 1)
    return (
        Table("rules", "Run times", [rule, Column("Jobs", 0), seconds], totals, [note]),
        Table("jobs", "Each job's run time", [rule, Column("Job"), seconds], jobs),
    )
