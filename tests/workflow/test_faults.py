"""A run that is killed, or runs out of room, ends with the bytes of one that was not."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tirgum.bundle import ROOT
from tirgum.workflow.run_lock import RunLock

SYSTEM = "systems/verse/stem"
# A file that each stage writes, where possible after another of its job's outputs.
STAGES = {
    "corpus": "data/verse/tune.ti",
    "segmenter": "schemes/stem/segmenter.json",
    "alignment": f"{SYSTEM}/alignment.txt",
    "phrases": f"{SYSTEM}/model/phrases/translation.npy",
    "language model": f"{SYSTEM}/model/lm/log_probs.npy",
    "tuning": f"{SYSTEM}/model/model.json",
    "decoding": f"{SYSTEM}/test-verse.out",
    "scoring": "scores.tsv",
    "tables": "tables/table5.md",
    "report": "report.html",
}
QUICK = [("corpus", "SIGINT"), ("language model", "SIGKILL"), ("tuning", "full")]
EVERY = [(stage, fault) for stage in STAGES for fault in ("SIGKILL", "SIGINT", "full")]


def start(folder, fault=None, stage=None):
    """Always the same command, in a process group of its own."""
    environment = dict(os.environ)
    if fault:
        path = [str(Path(__file__).with_name("faults")), *filter(None, [os.getenv("PYTHONPATH")])]
        environment |= {"PYTHONPATH": os.pathsep.join(path)}
        environment |= {"FAULT": fault, "FAULT_AT": f"results/{STAGES[stage]}"}
    return subprocess.Popen(
        [sys.executable, "-m", "snakemake", "-s", ROOT / "Snakefile", "--cores", "1"],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        start_new_session=True,
        # A shell's background job would pass on that it ignores Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def run(folder, *fault):
    process = start(folder, *fault)
    output, _ = process.communicate()
    assert "Traceback" not in output, output
    return process.returncode, output


@pytest.mark.parametrize("faults", [EVERY if os.getenv("TIRGUM_EVERY_FAULT") else QUICK])
def test_the_same_command_goes_on_after_each_fault(tiny, new_tiny, results_in, tmp_path, faults):
    new_tiny(tmp_path)
    for stage, fault in faults:
        if stage == "language model" and (tmp_path / "results" / STAGES[stage]).exists():
            (tmp_path / "results" / SYSTEM / "lm.arpa").unlink()  # it may run before alignment
        status, output = run(tmp_path, fault, stage)
        assert status == (-signal.SIGKILL if fault == "SIGKILL" else 1), output
        assert not (tmp_path / "results" / STAGES[stage]).exists()
        if fault == "full":
            assert f"error: results/{STAGES[stage]}: could not be written: File too" in output
        if fault != "SIGKILL":
            assert output.endswith("The same command goes on from here.\n"), output
    status, output = run(tmp_path)
    assert status == 0 and "read_text" not in output, output
    assert results_in(tmp_path / "results") == results_in(tiny / "results")


def test_a_live_run_or_its_orphaned_job_keeps_another_out(new_tiny, tmp_path):
    new_tiny(tmp_path)
    refusal = "error: another run, or a job that it left behind, is still writing to results;"
    with start(tmp_path, "stall", "corpus") as first:
        try:
            assert "stalled\n" in first.stdout
            status, output = run(tmp_path)
            assert status == 1 and refusal in output, output

            first.kill()
            first.wait()
            for lock in tmp_path.glob(".snakemake/locks/*"):
                lock.unlink()  # as the end of a run with other `results` does
            status, output = run(tmp_path)
            assert status == 1 and refusal in output, output
        finally:
            with suppress(ProcessLookupError):
                os.killpg(first.pid, signal.SIGKILL)


@pytest.mark.parametrize(("job", "left"), [(None, {"1"}), ("4711", {"0", "1"})])
def test_only_a_dead_local_runs_lock_is_removed(tmp_path, monkeypatch, job, left):
    monkeypatch.chdir(tmp_path)
    files = {
        "locks/0.output.lock": "results/scores.tsv\n",
        "locks/1.output.lock": "results2/scores.tsv\n",
        "incomplete/record": json.dumps({"external_jobid": job}),
        "incomplete/cut-short": "",
    }
    for name, text in files.items():
        Path(".snakemake", name).parent.mkdir(parents=True, exist_ok=True)
        Path(".snakemake", name).write_text(text, "utf-8")
    lock = RunLock("./results")
    lock.take_over()
    assert {path.name[0] for path in Path(".snakemake/locks").iterdir()} == left
    assert RunLock("results").in_use()
    lock.release()


def test_the_terminal_shows_a_line_a_job_and_ends_with_the_report(tiny):
    lines = (tiny / "printed.txt").read_text("utf-8").strip().splitlines()
    jobs = [line for line in lines if re.match(r"\[\d+/\d+\] ", line)]
    assert jobs[-1] == f"[{len(jobs)}/{len(jobs)}] all"
    assert any(line.endswith("] align verse stem") for line in jobs)
    assert not any(re.search("jobid|shell|Select", line) for line in lines)
    assert lines[-1] == "Report: results/report.html"
    (log,) = tiny.glob(".snakemake/log/*")
    assert "rule align:" in log.read_text("utf-8")
