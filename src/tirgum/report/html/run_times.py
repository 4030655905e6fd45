"""How long each job took, as its step or script noted beside its log."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from tirgum.provenance.records import Records
from tirgum.report.tables.table import Column, Table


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
    each = pd.DataFrame(jobs, columns=Job._fields)
    totals = pd.concat([each, each.assign(rule="All")]).groupby("rule", sort=False).seconds
    note = "Wall time, from whichever run last made each file. Jobs that ran at once overlap."
    rule, seconds = Column("Rule"), Column("Seconds", 1)
    by_rule = {rule: totals.size().index, Column("Jobs", 0): totals.size(), seconds: totals.sum()}
    return (
        Table.of("rules", "Run times", by_rule, note),
        Table("jobs", "Each job's run time", each.set_axis([rule, Column("Job"), seconds], axis=1)),
    )
