import fcntl
import os
import subprocess
import sys

import pytest

from tirgum.bundle import ROOT
from tirgum.files import write_lines


@pytest.fixture(scope="session")
def run_demo():
    """Run the whole workflow on the bundled sample, with `settings` laid over the demo's."""

    def run(folder, *options, settings="{}"):
        write_lines(folder / "settings.yaml", [settings])
        command = [sys.executable, "-m", "snakemake", "-s", ROOT / "Snakefile", "--cores", "2"]
        command += [*options, "--configfile", ROOT / "configs/demo.yaml", "settings.yaml"]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.run(command, cwd=folder, encoding="utf-8", **streams)

    return run


@pytest.fixture(scope="session")
def demo(tmp_path_factory, run_demo):
    """A finished demo, with results/demo and printed.txt, made once for all test processes.

    Copy it before changing it or running in it.
    """
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "my $demo"
    with folder.with_suffix(".lock").open("wb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "printed.txt").exists():
            done = run_demo(folder)
            assert done.returncode == 0, done.stdout
            write_lines(folder / "printed.txt", [done.stdout])
    return folder
