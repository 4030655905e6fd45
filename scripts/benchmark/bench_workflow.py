"""The paper's experiment, as `make tables` runs it."""

import json
import tempfile
from collections import defaultdict
from pathlib import Path

from measuring import SNAKEMAKE, measure, show

from tirgum.report.html.run_times import jobs_behind
from tirgum.support.files import write_lines

ONE_MORE_SCHEME = {
    "schemes": ["base", "stem", "morph", "stem4"],
    "segmenters": {"stem4": {"method": "affix", "min_stem": 4}},
}


def workflow(folder: Path) -> None:
    """Time a first run with no compiled kernel, a second run, and one more scheme."""
    work = folder.resolve() / "workflow"
    work.mkdir(parents=True)
    write_lines(work / "more.json", [json.dumps(ONE_MORE_SCHEME)])
    with tempfile.TemporaryDirectory() as kernels:
        cold = {"NUMBA_CACHE_DIR": kernels}
        runs = {
            "first run": measure(SNAKEMAKE, work, environment=cold),
            "second run": measure(SNAKEMAKE, work, environment=cold),
        }
        seconds = defaultdict(list)
        for job in jobs_behind([work / "results/report.html"], work / "results"):
            seconds[job.rule].append(job.seconds)
        (work / "results/tables").rename(work / "tables")
        more = [*SNAKEMAKE, "--configfile", "more.json"]
        runs["one more scheme"] = measure(more, work, environment=cold)
    show(
        ["workflow", "wall s", "CPU s", "peak MB"],
        ([name, f"{u.wall:.0f}", f"{u.cpu:.0f}", f"{u.megabytes:.0f}"] for name, u in runs.items()),
    )
    show(["rule", "longest job, wall s"], sorted((r, f"{max(s):.0f}") for r, s in seconds.items()))
