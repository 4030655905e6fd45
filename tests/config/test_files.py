import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tirgum.bundle import ROOT
from tirgum.cli import app
from tirgum.config.files import check_config_files
from tirgum.errors import TirgumError


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("corpus: mine\nseed: 1\ncorpus: bible", ", line 3: `corpus` is also set on line 1"),
        ("sources:\n  a: {}\n  a: {}", ", line 3: `a` is also set on line 2"),
        ("seed: 1\nschemes: [base", ", line 2: .*expected ',' or ']'"),
        ("sources:\n\ta: {}", ", line 2: .*cannot start any token"),
        ("seed: \x07", ": unacceptable character"),
        ("# nothing", ": holds no settings"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, text, message):
    (path := tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(TirgumError, match=f"mine.yaml{message}"):
        check_config_files([*ROOT.glob("configs/*.yaml"), path])


def test_the_command_and_the_workflow_both_look(tmp_path, monkeypatch):
    (path := tmp_path / "config.yaml").write_text("seed: 1\nseed: 2\n")
    message = "config.yaml, line 2: `seed` is also set"
    monkeypatch.setattr("os.execv", lambda *_: None)
    assert message in str(CliRunner().invoke(app, ["run", "--configfile", str(path)]).exception)
    command = [sys.executable, "-m", "snakemake", "-n", "--snakefile", ROOT / "Snakefile"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode and message in done.stderr
