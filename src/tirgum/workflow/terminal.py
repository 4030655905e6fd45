"""Snakemake's messages as the terminal shows them: a line for each job, warnings and errors.

Its log file under .snakemake/log/ keeps them whole.
"""

import errno
import logging
import re
from typing import Any

from tirgum.workflow.run_lock import RunLock

_ROUTINE_EVENTS = {"workflow_started", "resources_info", "job_started", "job_finished", "progress"}
_ROUTINE = re.compile(
    "Building DAG|Using shell|Select jobs|Touching output|Conda environments: ignored|"
    "Singularity containers: ignored|Group jobs: inactive|Shutting down|Removing output files|"
    r"Exiting because a job|WorkflowError:\s*At least one job|Elapsed time|Complete log"
)
_KILLED = re.compile(r"exit status 137\b|died with <Signals.SIGKILL")
_NO_ROOM = re.compile(
    rf"\[Errno (?:{errno.ENOSPC}|{errno.EDQUOT}|{errno.EFBIG})\] ([\w ]+)(?:: '(.*)')?"
)


class CalmTerminal(logging.Formatter):
    def __init__(self, snakemakes: logging.Formatter, lock: RunLock) -> None:
        super().__init__()
        self._snakemakes, self._lock = snakemakes, lock
        self._started, self._total = 0, 0
        self._errors: set[str] = set()

    def filter(self, record: logging.LogRecord) -> bool:
        """The line is made here, since Snakemake prints a gap around even an empty one."""
        text = self._line(vars(record), self._snakemakes.format(record))
        if record.levelno >= logging.ERROR:
            if text in self._errors:
                return False
            self._errors.add(text)
        vars(record)["calm"] = text
        return bool(text)

    def format(self, record: logging.LogRecord) -> str:
        return str(vars(record)["calm"])

    def _line(self, fields: dict[str, Any], text: object) -> str:
        event, text = fields.get("event"), str(text)
        if event in _ROUTINE_EVENTS or _ROUTINE.match(text):
            return ""
        if event == "run_info" and "stats" in fields:
            self._total = fields["stats"]["total"]
            return ""
        if event == "job_info":
            self._started += 1
            job = " ".join(filter(None, [fields["rule_name"], *fields["wildcards"].values()]))
            return f"[{self._started}/{self._total}] {job}"
        if event == "job_error":
            logs = "".join(f"; see {log}" for log in fields["log"])
            return f"error: {fields['rule_name']} failed{logs}\n{fields['rule_msg'] or ''}".strip()
        if fields.get("exception") == "LockException" and self._lock.in_use():
            return f"error: {self._lock.refusal}"
        if event == "error" and "CalledProcessError" in text:  # any other cause is already shown
            killed = _KILLED.search(text)
            return "error: a job was killed, perhaps for want of memory" if killed else ""
        if event == "error" and (full := _NO_ROOM.search(text)):
            return f"error: {full[2] or '.snakemake'}: could not be written: {full[1]}"
        return text


def calm_terminal(logger: logging.Logger, lock: RunLock) -> None:
    logging.raiseExceptions = False  # or a full disk gives a traceback for each line of the log
    for handler in logger.handlers:
        if handler.name == "DefaultStreamHandler" and handler.formatter:
            calm = CalmTerminal(handler.formatter, lock)
            handler.addFilter(calm)
            handler.setFormatter(calm)
