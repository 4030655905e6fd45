"""A change to a finished run plans the jobs that depend on it, and no others."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tirgum
from tirgum.bundle import ROOT
from tirgum.files import write_lines

# Each of these is a rule and all that follow it.
PAGE = {"page", "all"}
TABLES = {"tables"} | PAGE
SCORING = {"score_systems", "score_recut", "scores"} | TABLES
DECODING = {"decode", "plots"} | SCORING
TUNING = {"tune"} | DECODING
PHRASES = {"build_model"} | TUNING
ALIGNMENT = {"align"} | PHRASES
LM = {"language_model"} | TUNING
SEGMENTING = {"segment", "trace"} | ALIGNMENT | LM
SPLITTING = {"verse_dataset", "sent_dataset", "learn_segmenter"} | SEGMENTING
READING = {"read_text", "alignment_record"} | SPLITTING

SETTINGS = [
    ("recipes: {paper: {max_length: 50}}", {"trace"} | ALIGNMENT),
    ("recipes: {paper: {max_phrase_length: 5}}", PHRASES),
    ("recipes: {paper: {lm_order: 3}}", LM),
    ("recipes: {paper: {distortion_limit: 4}}", TUNING),
    ("recipes: {paper: {table_limit: 10}}", TUNING),
    ("recipes: {paper: {pop_limit: 100}}", TUNING),
    ("recipes: {paper: {nbest: 50}}", TUNING),
    ("recipes: {paper: {tuning_rounds: 3}}", TUNING),
    ("seed: 2", ALIGNMENT),
    ("schemes: [base, stem]", {"scores", "plots", "trace"} | TABLES),
    ("corpora: {sample: {seed: 2}}", SPLITTING),
    ("{recipes: {other: {nbest: 5}}, corpora: {bible: {test: 5}}}", set()),
    ("segmenters: {bpe: {vocabulary: 500}}", set()),
]
# What is added, its rules, and what the name of every system's job must match.
ADDITIONS = [
    ("repeats: 2", ALIGNMENT | LM, r"\.seed2/"),
    ("schemes: [base, stem, morph, bpe]", {"learn_segmenter"} | SEGMENTING, "/bpe/"),
]
CODE = [
    ("text/transliterate.py", READING),
    ("corpus/sent.py", {"sent_dataset"} | SEGMENTING),
    ("segment/methods/affix.py", {"learn_segmenter"} | SEGMENTING),
    ("smt/lm/estimate.py", LM),
    ("smt/align/sampler.py", ALIGNMENT),
    ("smt/phrases/extract.py", PHRASES),
    ("smt/tune/mert.py", TUNING),
    ("metrics/ter.py", SCORING),
    ("report/latex.py", TABLES),
    ("report/page/plots.py", {"plots"} | PAGE),
    ("report/page/assets/page.css", PAGE),
    ("steps/gather.py", {"scores"} | TABLES),
    ("translator.py cli/engine.py segment/methods/bpe.py steps/terminal.py", set()),
]


@pytest.fixture(scope="module")
def finished(demo, tmp_path_factory):
    return shutil.copytree(demo, tmp_path_factory.mktemp("reruns") / "demo", symlinks=True)


def rules_in(plan):
    assert plan.returncode == 0, plan.stdout
    return set(re.findall(r"^rule (\w+):", plan.stdout, re.M))


@pytest.mark.parametrize(("settings", "rules"), SETTINGS)
def test_a_setting(finished, run_demo, settings, rules):
    assert rules_in(run_demo(finished, "--dry-run", settings=settings)) == rules


@pytest.mark.parametrize(("settings", "rules", "system"), ADDITIONS)
def test_an_addition_keeps_the_systems_that_exist(finished, run_demo, settings, rules, system):
    plan = run_demo(finished, "--dry-run", settings=settings)
    assert rules_in(plan) == rules
    assert all(re.search(system, log) for log in re.findall(r"log: (\S+/systems/.*)", plan.stdout))


@pytest.mark.parametrize(("files", "rules"), CODE)
def test_an_edit_to_our_code(finished, run_demo, tmp_path, monkeypatch, files, rules):
    package = Path(tirgum.__file__).parent
    copy = shutil.copytree(package, tmp_path / "tirgum", ignore=shutil.ignore_patterns("*.nb?"))
    (copy / "bundle.py").unlink()
    (copy / "bundle.py").symlink_to(package / "bundle.py")  # so resources keep their paths
    for name in files.split():
        (copy / name).write_bytes((copy / name).read_bytes() + b"\n")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    assert rules_in(run_demo(finished, "--dry-run")) == rules


def snakemake(folder, *options):
    command = [sys.executable, "-m", "snakemake", "--cores", "1", *options]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


@pytest.mark.parametrize(
    ("added", "rules"),
    [(b"", set()), (b"REV 1:1\tAmen.\n", READING - {"sent_dataset", "score_recut"})],
)
def test_a_source_saved_again(tiny, tmp_path, added, rules):
    folder = shutil.copytree(tiny, tmp_path / "tiny")
    (folder / "english.tsv").write_bytes((tiny / "english.tsv").read_bytes() + added)
    assert rules_in(snakemake(folder, "-s", ROOT / "Snakefile", "--dry-run")) == rules


def test_an_extra_test_set_retrains_nothing_once_the_datasets_are_built(tiny, tmp_path):
    folder = shutil.copytree(tiny, tmp_path / "tiny")
    write_lines(folder / "news.tsv", ["There is no water.\tማይ የለን።"])
    more = ["sources: {news: {format: two-columns, path: news.tsv}}"]
    write_lines(folder / "more.yaml", [*more, "corpora: {tiny: {extra_tests: {news: news}}}"])
    options = ["-s", ROOT / "Snakefile", "--configfile", "more.yaml"]
    assert snakemake(folder, "split_corpus", *options).returncode == 0
    plan = snakemake(folder, "--dry-run", *options)
    assert rules_in(plan) == {"segment_extra", "trace", "decode"} | SCORING - {"score_recut"}
    assert "test-verse.log" not in plan.stdout


def test_a_large_input_written_again_unchanged_reruns_nothing(tmp_path):
    write_lines(tmp_path / "Snakefile", ['rule a:\n input: "big"\n output: touch("done")'])
    (tmp_path / "big").write_bytes(bytes(5_000_000))
    profile = ["--workflow-profile", ROOT / "profiles/default"]
    assert snakemake(tmp_path, *profile).returncode == 0
    os.utime(tmp_path / "done", (1, 1))
    assert rules_in(snakemake(tmp_path, *profile, "--dry-run")) == set()
