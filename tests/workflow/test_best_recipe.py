"""The recipe best in the workflow, on a run that the paper's recipe has finished."""

import csv
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tirgum.support.files import read_lines, write_lines

QUICK = "{recipe: best, recipes: {best: {tuning_rounds: 1, network: {width: 24, epochs: 2}}}}"


def test_a_run_changes_recipe_and_its_model_serves_the_commands(tiny, run_snakemake, tmp_path):
    pytest.importorskip("torch")
    folder = shutil.copytree(tiny, tmp_path / "my $copy", symlinks=True)
    write_lines(folder / "best.yaml", [QUICK])
    done = run_snakemake(folder, "--configfile", "best.yaml")
    assert done.returncode == 0, done.stdout
    scores = list(csv.DictReader(read_lines(folder / "results/scores.tsv"), delimiter="\t"))
    assert {row["recipe"] for row in scores} == {"best"}
    (chrf,) = (row for row in scores if (row["metric"], row["unit"]) == ("chrf", "plain"))
    assert float(chrf["value"]) > 20
    system = folder / "results/systems/verse/stem"
    assert {path.name for path in (system / "model").iterdir()} == {
        "model.json",
        "sides.json",
        "best",
    }
    assert "Nothing to be done" in run_snakemake(folder, "--configfile", "best.yaml").stdout

    plan = run_snakemake(folder, "--dry-run").stdout
    assert "rule tune:" in plan and "rule align:" not in plan

    program = Path(sys.executable).with_name("tirgum")
    listed = subprocess.check_output(
        [program, "decode", "--model", system / "model", "--nbest", "1"],
        input=(folder / "results/data/verse/test.en").read_text("utf-8"),
        encoding="utf-8",
    )
    fields = [line.split(" ||| ") for line in listed.splitlines()]
    assert [row[1] for row in fields] == read_lines(system / "test-verse.out")
    assert all(row[2] == f"Consensus0= {row[3]}" for row in fields)


def test_the_pairs_of_a_background_text_are_marked(new_tiny, run_snakemake, tmp_path):
    new_tiny(tmp_path)
    write_lines(tmp_path / "news.tsv", ["There is no water.\tማይ የለን።"])
    texts = "{train: [news], background: [{en: english, ti: tigrinya}]}"
    settings = [
        "sources={news: {format: two-columns, path: news.tsv}}",
        f"corpora={{tiny: {texts}}}",
    ]
    marks = "results/data/verse/train.background"
    assert run_snakemake(tmp_path, marks, "--config", *settings).returncode == 0
    assert re.fullmatch("1{200,}0", "".join(read_lines(tmp_path / marks)))


def test_moses_refuses_the_recipe(new_tiny, run_snakemake, tmp_path):
    new_tiny(tmp_path)
    done = run_snakemake(tmp_path, "-n", "--config", "recipe=best", "engine=moses")
    assert done.returncode and "has no setting network" in done.stdout
