"""The wheel outside the checkout, and the workflow as Snakemake's linter and modules take it."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

import tirgum
from tirgum.bundle import ROOT
from tirgum.support.files import write_lines

PACKAGE = Path(tirgum.__file__).parent


def run(folder, *command, stdin=""):
    done = subprocess.run(command, cwd=folder, input=stdin, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    (path,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    return path


@pytest.fixture(scope="module")
def site(wheel, tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    run(site, sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "-t", ".", wheel)
    # Numba's cache goes by the source's bytes, so this spares compiling the kernels again.
    for kernel in PACKAGE.rglob("*.nb?"):
        shutil.copy(kernel, site / "tirgum" / kernel.relative_to(PACKAGE))
    for extra in ("torch", "optuna"):
        write_lines(site / f"{extra}.py", ["raise ModuleNotFoundError(__name__, name=__name__)"])
    return site


@pytest.fixture
def installed(site, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(site))
    return site / "bin/tirgum"


def test_the_wheel_holds_every_file_that_a_run_reads(wheel):
    folders = [ROOT / name for name in ("configs", "profiles", "resources", "workflow")]
    expected = {
        f"{inside}/{path.relative_to(base)}"
        for inside, base, tops in [
            ("tirgum", PACKAGE, [PACKAGE]),
            ("tirgum/bundled", ROOT, folders),
        ]
        for top in tops
        for path in top.rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with ZipFile(wheel) as archive:
        assert expected <= set(archive.namelist())
        assert not [name for name in archive.namelist() if "__pycache__" in name]


def test_init_and_run_do_the_main_job(installed, site, tiny, new_tiny, results_in, tmp_path):
    run(tmp_path, installed, "init")
    plan = run(tmp_path, installed, "run", "--dry-run", "--configfile", "configs/demo.yaml")
    assert "results/demo/report.html" in plan and f"{site}/tirgum/bundled/resources" in plan
    # The environment that holds Snakemake may be inside the checkout.
    assert f"{ROOT}{os.sep}" not in plan.replace(sys.prefix, "")

    new_tiny(tmp_path)
    assert run(tmp_path, installed, "run").endswith("Report: results/report.html\n")
    assert results_in(tmp_path / "results") == results_in(tiny / "results")


def test_no_private_name_of_a_library_is_used():
    for path in [*PACKAGE.rglob("*.py"), *(ROOT / "workflow").rglob("*.smk")]:
        text = path.read_text("utf-8")
        names = set(re.findall(r"\b(?:shell|workflow|rules?|job|scorer|_CHRF)\.(_[a-z]\w*)", text))
        assert not names and ".snakemake/metadata" not in text, path


def make(folder, *arguments):
    """The commands that `make` would run in a copy of the Makefile, apart from any outer make."""
    for name in ("Makefile", "pyproject.toml", "requirements.lock", "requirements-dev.lock"):
        shutil.copyfile(ROOT / name, folder / name)
        os.utime(folder / name, (1, 1))
    unset = ["env", "-u", "MAKEFLAGS", "-u", "PYTHON"]
    return run(folder, *unset, "make", "--dry-run", *arguments)


def test_each_make_command_sets_up_what_it_needs_and_no_more(tmp_path):
    for target in ("demo", "tables"):
        assert not re.search("dev.lock|torch", make(tmp_path, target))
    assert re.search("dev.lock.*torch.*pytest", make(tmp_path, "test"), re.S)
    assert not re.search(
        "^(pytest|ruff|mypy)==", (ROOT / "requirements.lock").read_text("utf-8"), re.M
    )


def test_a_failed_set_up_or_another_python_starts_afresh(tmp_path):
    write_lines(tmp_path / ".venv/pyvenv.cfg", [])
    assert "python3.12 -m venv --clear" in make(tmp_path, "setup", "PYTHON=python3.12")
    write_lines(tmp_path / ".venv/.ready", ["python3.12"])
    assert "venv" not in make(tmp_path, "setup") + make(tmp_path, "setup", "PYTHON=python3.12")
    assert "python3.13 -m venv --clear" in make(tmp_path, "setup", "PYTHON=python3.13")


def test_segment_works_straight_after_install(installed, tmp_path):
    assert run(tmp_path, installed, "segment", stdin="zIsebere\n") == "zI* seber +e\n"


@pytest.mark.parametrize("engine", ["embedded", "moses"])
def test_lint_is_clean(tmp_path, engine):
    options = ["-s", ROOT / "Snakefile", "--lint", "--config", f"engine={engine}"]
    run(tmp_path, sys.executable, "-m", "snakemake", *options)


def test_the_documented_module_gives_the_same_results(tiny, new_tiny, results_in, tmp_path):
    new_tiny(tmp_path)
    (tmp_path / "config.yaml").rename(tmp_path / "smt.yaml")
    page = (ROOT / "docs/configuration.md").read_text("utf-8")
    (example,) = re.findall(r"```python\n(.*?)```", page, re.S)
    snakefile = re.sub(r"config: \{.*\}", 'config: config | {"results": "smt"}', example)
    write_lines(tmp_path / "Snakefile", ['configfile: "smt.yaml"', snakefile])
    run(tmp_path, sys.executable, "-m", "snakemake", "tirgum_all", "--cores", "2")
    assert results_in(tmp_path / "smt") == results_in(tiny / "results")
