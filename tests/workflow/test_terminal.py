import logging
import os
from errno import ENOSPC
from subprocess import CalledProcessError

import pytest

from tirgum.workflow.run_lock import RunLock
from tirgum.workflow.terminal import CalmTerminal

KILLED = "error: a job was killed, perhaps for want of memory"
FULL = os.strerror(ENOSPC)


@pytest.mark.parametrize(
    ("error", "shown"),
    [
        (CalledProcessError(1, "step"), ""),
        (CalledProcessError(-2, "step"), ""),
        (CalledProcessError(137, "step"), KILLED),
        (CalledProcessError(-9, "step"), KILLED),
        (OSError(ENOSPC, FULL), f"error: .snakemake: could not be written: {FULL}"),
        (OSError(ENOSPC, FULL, "a b/c"), f"error: a b/c: could not be written: {FULL}"),
        (KeyError("a bug"), "KeyError: 'a bug'"),
    ],
)
def test_errors_are_shown_once_with_their_cause(error, shown):
    terminal = CalmTerminal(logging.Formatter(), RunLock("results"))
    fields = {"msg": f"{type(error).__name__}: {error}", "event": "error", "levelno": logging.ERROR}
    record = logging.makeLogRecord(fields)
    assert (terminal.format(record) if terminal.filter(record) else "") == shown
    assert not terminal.filter(logging.makeLogRecord(fields))
