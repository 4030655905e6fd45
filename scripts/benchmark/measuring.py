"""Running a command under a stopwatch, and printing what was found."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from tabulate import tabulate

from tirgum.bundle import ROOT
from tirgum.errors import TirgumError

TIRGUM = Path(sys.executable).with_name("tirgum")
SNAKEMAKE = [sys.executable, "-m", "snakemake", "--snakefile", ROOT / "Snakefile", "--cores", "2"]
NOTHING = Path(os.devnull)
SAMPLE_SECONDS = 0.2


class Usage(NamedTuple):
    wall: float
    cpu: float  # with the command's children
    children_cpu: float
    megabytes: float  # the peak of the whole process tree


def from_environment(name: str) -> Path:
    if not os.environ.get(name):
        raise TirgumError(f"this part of the benchmark needs {name}")
    return Path(os.environ[name]).resolve()


def reference_file(name: str) -> Path:
    return from_environment("TIRGUM_SHARED") / "reference" / name


def _watch_memory(process: psutil.Process, done: threading.Event, samples: list[int]) -> None:
    while not done.wait(SAMPLE_SECONDS):
        with suppress(psutil.Error):
            tree = [process, *process.children(recursive=True)]
            samples.append(sum(member.memory_info().rss for member in tree))


def measure(
    command: Iterable[object],
    folder: Path,
    source: Path = NOTHING,
    output: Path = NOTHING,
    environment: Mapping[str, str] = {},
) -> Usage:
    """Run in `folder`, from the file `source` to the file `output`."""
    words, log = list(map(str, command)), folder / "benchmark.log"
    done, samples = threading.Event(), list[int]()
    with source.open("rb") as stdin, output.open("wb") as stdout, log.open("ab") as stderr:
        start = time.perf_counter()
        child = subprocess.Popen(
            words,
            cwd=folder,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            env={**os.environ, **environment},
        )
        process = psutil.Process(child.pid)
        threading.Thread(target=_watch_memory, args=(process, done, samples), daemon=True).start()
        # The ended process is left standing, so that its children's time can be read apart.
        os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
        wall, times = time.perf_counter() - start, process.cpu_times()
        done.set()
    if child.wait():
        raise TirgumError(f"{' '.join(words)} failed; see {log}")
    children = times.children_user + times.children_system
    return Usage(
        wall, times.user + times.system + children, children, max(samples, default=0) / 1e6
    )


def show(headers: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(tabulate(rows, headers, tablefmt="github", disable_numparse=True), end="\n\n", flush=True)
