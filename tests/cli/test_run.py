import pytest
from typer.testing import CliRunner

from tirgum.cli import app
from tirgum.support.files import write_lines


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Give the fault that `tirgum run` raised, and what it would have started."""
    monkeypatch.chdir(tmp_path)
    write_lines(tmp_path / "good.yaml", ["seed: 1"])
    write_lines(tmp_path / "bad.yaml", ["schemes: [base"])
    started = []
    monkeypatch.setattr("os.execv", lambda _, command: started.extend(command))
    return lambda options: (CliRunner().invoke(app, ["run", *options.split()]).exception, started)


@pytest.mark.parametrize(
    "options",
    ["--configfile=bad.yaml", "-n --configfiles good.yaml bad.yaml --config seed=2"],
)
def test_every_config_file_is_checked(run, options):
    fault, started = run(options)
    assert str(fault).startswith("bad.yaml, line 1: ")
    assert not started


def test_other_options_reach_snakemake_unread(run):
    options = "bad.yaml -c1 --configfile good.yaml --config seed=2"
    fault, started = run(options)
    assert fault is None
    assert started[-6:] == options.split()
