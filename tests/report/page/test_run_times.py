import subprocess
import sys
from base64 import urlsafe_b64encode
from pathlib import Path

from tirgum.report.page.run_times import RECORDS, jobs_behind, time_tables

LONG = "é $" * 60  # Snakemake cuts this path's record into folders
SNAKEFILE = f"""
rule last:
    input: "{LONG}/a", "b"
    output: touch("c"),
    log: "elsewhere.log"

rule first:
    output: touch("{LONG}/a"), touch("b")
    log: "logs/stage/first.log"
    shell: "sleep 0.2"

rule unrelated:
    output: touch("d")
"""


def test_each_job_behind_a_file_is_timed_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [table.rows for table in time_tables(jobs_behind([Path("c")], Path("logs")))] == [[], []]

    Path("Snakefile").write_text(SNAKEFILE, "utf-8")
    subprocess.run([sys.executable, "-m", "snakemake", "-c", "1", "c", "d"], check=True)
    first, last = jobs_behind([Path("c")], Path("logs"))
    assert (first.rule, first.log, last.rule, last.log) == ("first", "stage/first", "last", "")
    assert first.seconds >= 0.15
    assert time_tables([first, last])[0].rows[-1] == ["All", 2, first.seconds + last.seconds]

    (RECORDS / urlsafe_b64encode(b"b").decode()).write_text('{"rule": "fi', "utf-8")
    assert jobs_behind([Path("b")], Path("logs")) == []
