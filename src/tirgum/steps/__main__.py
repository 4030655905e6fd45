"""Run a job: `python -m tirgum.steps MODULE:FUNCTION THREADS`, with its JSON on standard input."""

import json
import pkgutil
import sys
from inspect import signature

from pydantic import validate_call

from tirgum.provenance.job import recorded_job
from tirgum.support.command import as_command


def main(name: str, threads: str) -> None:
    job = json.loads(sys.stdin.buffer.read())
    offered = job["arguments"] | {"threads": threads}
    with as_command(), recorded_job(job):
        step = pkgutil.resolve_name(name)
        taken = {key: offered[key] for key in signature(step).parameters if key in offered}
        validate_call(step)(**taken)


main(*sys.argv[1:])
