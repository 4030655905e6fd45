import subprocess
import sys

from tirgum.support.staging import staged

KILLED = """
import os, pathlib, signal
from tirgum.support.staging import staged
with staged(pathlib.Path()) as scratch:
    (scratch / "half").touch()
    os.kill(os.getpid(), signal.SIGKILL)
"""


def test_what_a_kill_left_goes_with_the_next_save(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED], cwd=tmp_path)
    assert len(list(tmp_path.rglob("half"))) == 1
    with staged(tmp_path) as scratch:
        (scratch / "whole").touch()
    assert [path.name for path in tmp_path.rglob("*")] == ["whole"]
