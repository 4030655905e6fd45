"""The whole workflow, on the bundled sample."""

import csv
import re
import shutil
import subprocess
import sys

import pytest

from tirgum.bundle import ROOT
from tirgum.files import read_lines, write_lines
from tirgum.translator import Translator

DEMO = ROOT / "configs/demo.yaml"


def run(folder, *options, settings="{}"):
    write_lines(folder / "settings.yaml", [settings])
    command = [
        sys.executable,
        "-m",
        "snakemake",
        "-s",
        ROOT / "Snakefile",
        "--cores",
        "2",
        *options,
    ]
    command += ["--configfile", DEMO, "settings.yaml"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, cwd=folder, encoding="utf-8", **streams)


def table(folder, name):
    lines = read_lines(folder / f"results/demo/{name}.tsv")
    return list(csv.DictReader(lines, delimiter="\t"))


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my $demo")
    done = run(folder)
    assert done.returncode == 0, done.stdout
    return folder


def test_six_systems_learn_and_are_labelled_synthetic(demo):
    scores = table(demo, "scores")
    assert {row["data"] for row in scores} == {"synthetic"}
    bleu = [r for r in scores if (r["metric"], r["unit"]) == ("bleu", "words")]
    assert len({(row["dataset"], row["scheme"]) for row in bleu}) == 6
    assert all(20 < float(row["value"]) < 100 for row in bleu)
    assert len(table(demo, "tables/table5")) == 8
    tables = list((demo / "results/demo/tables").iterdir())
    assert len(tables) == 33
    assert all("synthetic" in path.read_text("utf-8").lower() for path in tables)


def test_a_second_run_does_nothing(demo):
    assert "Nothing to be done" in run(demo).stdout


def test_a_model_translates_plain_text(demo):
    translator = Translator.load(demo / "results/demo/systems/verse/morph/model")
    (text,) = translator.translate(["Solomon sent the widow."])
    assert re.fullmatch("ሰሎሞን [ሀ-ፚ ]*መበለት [ሀ-ፚ ]+።", text)


def test_a_changed_scheme_retrains_no_other(demo):
    plan = run(demo, "--dry-run", settings="segmenters: {stem: {min_stem: 4}}").stdout
    assert set(re.findall(r"output: \S*systems/(\w+/\w+)", plan)) == {"verse/stem", "sent/stem"}


def test_one_scheme_on_one_core_gives_the_same_bytes(demo, tmp_path):
    done = run(tmp_path, "--cores", "1", settings="schemes: [stem]")
    assert done.returncode == 0, done.stdout
    assert len(table(tmp_path, "tables/table5")) == 2
    shutil.rmtree(tmp_path / "results/demo/logs")
    files = [path for path in tmp_path.glob("results/demo/*/**/*.*") if "tables" not in path.parts]
    assert {path.parent.name for path in files if path.name == "lm.arpa"} == {"stem"}
    for path in files:
        assert path.read_bytes() == (demo / path.relative_to(tmp_path)).read_bytes(), path


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        ("shemes: [base]", "shemes"),
        ("segmenters: {stem: {minstem: 4}}", "minstem"),
        ("recipes: {paper: {order: 3}}", "'order'"),
        ("schemes: [stems]", "stems"),
    ],
)
def test_a_misspelt_key_is_refused_by_name_before_any_job(tmp_path, settings, name):
    done = run(tmp_path, settings=settings)
    assert done.returncode != 0
    assert re.search(f"bad configuration: .*{name}", done.stdout)
    assert "Traceback" not in done.stdout
    assert not (tmp_path / "results").exists()
