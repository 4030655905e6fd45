"""The Slurm profile. Jobs are submitted only if TIRGUM_TEST_SLURM asks for it."""

import json
import os
import re
import shlex
import subprocess
import sys
from hashlib import sha256
from importlib.util import find_spec

import pytest
import yaml

from tirgum.bundle import ROOT
from tirgum.support.files import read_lines, write_lines

PROFILE = ROOT / "workflow/profiles/slurm"


def snakemake(folder, *arguments):
    command = [sys.executable, "-m", "snakemake", "-s", ROOT / "Snakefile", "--profile", PROFILE]
    command += ["--configfile", ROOT / "configs/demo.yaml", "--directory", folder, *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def test_each_request_of_the_profile_reaches_its_rule(tmp_path):
    profile = yaml.safe_load((PROFILE / "config.yaml").read_bytes())
    settings = ["engine=embedded", "engine=moses", "recipe=best"]
    if not find_spec("torch"):  # without which that recipe is refused
        del (
            settings[-1],
            profile["set-threads"]["train_best"],
            profile["set-resources"]["train_best"],
        )
    plan = "".join(
        snakemake(tmp_path, "--dry-run", "all", "models", "--config", one) for one in settings
    )
    jobs = dict(re.findall(r"^rule (\w+):\n((?: .*\n)+)", plan, re.MULTILINE))

    for rule, requests in profile["set-resources"].items():
        assert all(re.search(rf"\b{key}={value}\b", jobs[rule]) for key, value in requests.items())
    threaded = {
        rule: int(match[1])
        for rule, job in jobs.items()
        if (match := re.search(r"^ +threads: (\d+)", job, re.MULTILINE))
    }
    assert threaded == profile["set-threads"]


def test_downloads_run_on_the_submitting_machine(tmp_path, monkeypatch):
    """The cluster refuses every job."""
    for program in ("sbatch", "sacct", "sacctmgr", "squeue", "scontrol", "sinfo"):
        write_lines(tmp_path / "bin" / program, ["#!/bin/sh", "exit 1"])
        (tmp_path / "bin" / program).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    monkeypatch.setenv("TIRGUM_MIRROR", str(tmp_path / "mirror"))
    write_lines(tmp_path / "mirror/texts.invalid/news.txt", ["ሰላም"])
    checksum = sha256("ሰላም\n".encode()).hexdigest()
    source = {"url": "https://texts.invalid/news.txt", "sha256": checksum, "format": "lines"}
    target = "results/demo/downloads/news/news.txt"
    options = ["--slurm-init-seconds-before-status-checks", "1", "--config"]
    snakemake(tmp_path, target, *options, f"sources={json.dumps({'news': source})}")
    assert read_lines(tmp_path / target) == ["ሰላም"]


@pytest.mark.skipif(
    "TIRGUM_TEST_SLURM" not in os.environ,
    reason="needs a Slurm cluster: set TIRGUM_TEST_SLURM, to any further options for Snakemake",
)
def test_a_job_runs_on_slurm(tmp_path):
    target = "results/demo/corpus/pairs.id"
    output = snakemake(tmp_path, *shlex.split(os.environ["TIRGUM_TEST_SLURM"]), "--", target)
    assert "submitted with SLURM jobid" in output
    assert "GEN 2:17" in read_lines(tmp_path / target)
