"""An install and a home folder that cannot be written to."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tirgum
from tirgum.support.caches import cache_home


@pytest.fixture
def no_home(tmp_path, monkeypatch):
    """Root may write anywhere, so a file stands where each folder would be made."""
    (tmp_path / "home").touch()
    for name in ("XDG_CACHE_HOME", "NUMBA_CACHE_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr("tempfile.tempdir", None)
    return tmp_path / f"tirgum-cache-{os.getuid()}"


def test_kernels_are_compiled_into_a_private_folder(no_home, tmp_path, monkeypatch):
    package = shutil.copytree(
        Path(tirgum.__file__).parent, tmp_path / "tirgum", ignore=lambda *_: ["__pycache__"]
    )
    (package / "metrics/__pycache__").touch()
    code = "from tirgum.metrics.ter import count_edits; print(count_edits(['a'], ['b']))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path) == b"1\n"
    assert list(no_home.rglob("*.nbi")) and no_home.stat().st_mode & 0o777 == 0o700


def test_a_run_is_planned(no_home, tmp_path):
    command = [Path(sys.executable).with_name("tirgum"), "run", "-n", "--config", "corpus=sample"]
    assert b"results/report.html" in subprocess.check_output(command, cwd=tmp_path)


def test_a_folder_that_others_can_write_to_is_not_used(no_home):
    assert cache_home() == no_home
    no_home.chmod(0o777)
    assert cache_home() != no_home
