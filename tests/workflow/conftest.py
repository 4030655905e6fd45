import fcntl
import os
import subprocess
import sys

import pytest

from tirgum.bundle import RESOURCES, ROOT
from tirgum.support.files import read_lines, write_lines

TINY = """
corpus: tiny
datasets: [verse]
schemes: [stem]
sources:
  english: {format: verse-table, path: english.tsv}
  tigrinya: {format: verse-table, path: tigrinya.tsv}
corpora:
  tiny: {english: english, tigrinya: tigrinya, test: 20, tune: 20}
recipes:
  paper: {tuning_rounds: 2}
"""


def snakemake(folder, *options):
    command = [sys.executable, "-m", "snakemake", "-s", ROOT / "Snakefile", "-c", "2", *options]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, cwd=folder, encoding="utf-8", **streams)


@pytest.fixture(scope="session")
def run_snakemake():
    return snakemake


@pytest.fixture(scope="session")
def run_demo():
    """Run the whole workflow on the bundled sample, with `settings` laid over the demo's."""

    def run(folder, *options, settings="{}"):
        write_lines(folder / "settings.yaml", [settings])
        files = [ROOT / "configs/demo.yaml", "settings.yaml"]
        return snakemake(folder, *options, "--configfile", *files)

    return run


def made_once(tmp_path_factory, name, run):
    """A folder that `run` has filled, with its printed.txt, for all test processes."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with folder.with_suffix(".lock").open("wb") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (folder / "printed.txt").exists():
            done = run(folder)
            assert done.returncode == 0, done.stdout
            write_lines(folder / "printed.txt", [done.stdout])
    return folder


@pytest.fixture(scope="session")
def demo(tmp_path_factory, run_demo):
    """A finished demo, with results/demo. Copy it before changing it or running in it."""
    return made_once(tmp_path_factory, "my $demo", run_demo)


@pytest.fixture(scope="session")
def new_tiny():
    """Put the text and the config.yaml of the smallest whole run into a folder."""

    def write(folder):
        for name in ("english.tsv", "tigrinya.tsv"):
            write_lines(folder / name, read_lines(RESOURCES / "sample" / name)[:300])
        write_lines(folder / "config.yaml", [TINY])

    return write


@pytest.fixture(scope="session")
def tiny(tmp_path_factory, new_tiny):
    """That run, finished with no fault."""

    def run(folder):
        new_tiny(folder)
        return snakemake(folder)

    return made_once(tmp_path_factory, "tiny", run)


@pytest.fixture(scope="session")
def results_in():
    """The bytes of every file, hidden ones too, but for the logs and the report's run times."""

    def read(results):
        files = {str(path.relative_to(results)): path for path in results.rglob("*")}
        return {
            name: name == "report.html" or path.read_bytes()
            for name, path in files.items()
            if path.is_file() and not name.startswith("logs/")
        }

    return read
