"""A change to a finished run plans the jobs that depend on it, and no others.

That holds whatever the file times say, and with no help from Snakemake's own records.
"""

import os
import random
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import tirgum
from tirgum.bundle import ROOT
from tirgum.support.files import write_lines

# Each of these is a rule and all that follow it.
PAGE = {"page", "all"}
TABLES = {"tables"} | PAGE
SCORING = {"score_systems", "score_recut", "scores"} | TABLES
DECODING = {"decode", "translate", "plots"} | SCORING
TUNING = {"tune"} | DECODING
PHRASES = {"build_model"} | TUNING
ALIGNMENT = {"align"} | PHRASES
LM = {"language_model"} | TUNING
SEGMENTING = {"segment", "trace"} | ALIGNMENT | LM
SPLITTING = {
    "verse_dataset",
    "sent_dataset",
    "learn_segmenter",
    "plain_test_set",
    "describe_sides",
} | SEGMENTING
READING = {"read_text", "clean_text", "alignment_record"} | SPLITTING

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
    (
        "schemes: [base, stem, morph, bpe]",
        {"learn_segmenter", "describe_sides"} | SEGMENTING,
        "/bpe/",
    ),
]
CODE = [
    ("text/transliterate.py", READING),
    ("corpus/readers/verse_table.py", READING),
    ("corpus/cleaning/rules.py", {"clean_text"} | SPLITTING),
    ("corpus/datasets/sent.py", {"sent_dataset", "plain_test_set", "describe_sides"} | SEGMENTING),
    ("segment/methods/affix.py", {"learn_segmenter"} | SEGMENTING),
    ("smt/lm/arpa.py", LM),
    ("recipes/store.py", DECODING),
    ("translator/output.py", DECODING - {"decode", "score_recut"}),
    ("smt/align/sampler.py", ALIGNMENT),
    ("smt/phrases/extract.py", PHRASES),
    ("smt/tune/mert.py", TUNING),
    ("metrics/ter.py", SCORING),
    ("report/tables/latex.py", TABLES),
    ("report/plots/drawing.py", {"plots"} | PAGE),
    ("report/html/assets/page.css", PAGE),
    ("report/scores/significance.py", {"scores"} | TABLES),
    ("corpus/readers/tmx.py cli/engine.py segment/methods/bpe.py workflow/terminal.py", set()),
]


@pytest.fixture(scope="module")
def finished(demo, tmp_path_factory):
    """A copy with no hidden files, whose file times are in any order, and some in the future."""
    folder = tmp_path_factory.mktemp("reruns") / "demo"
    shutil.copytree(demo, folder, ignore=shutil.ignore_patterns(".*"))
    times = random.Random(1)
    for path in sorted(folder.rglob("*")):
        os.utime(path, (0, time.time() + times.uniform(-1e6, 1e5)))
    return folder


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
    (copy / "bundled").symlink_to(ROOT)
    for name in files.split():
        (copy / name).write_bytes((copy / name).read_bytes() + b"\n")
        os.utime(copy / name, (1, 1))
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
    assert rules_in(plan) == {"segment_extra", "trace", "plain_test_set"} | DECODING - {
        "score_recut",
        "plots",
    }
    assert "test-verse.log" not in plan.stdout


def test_every_rule_that_makes_a_result_records_it():
    for path in (ROOT / "workflow/rules").glob("*.smk"):
        blocks = re.findall(
            r"^(?:use )?rule (?:\w+ as )?(\w+)(.*?)(?=^\S|\Z)", path.read_text("utf-8"), re.M | re.S
        )
        for name, text in blocks:
            if "output:" in text and name != "compile_kernels":
                assert f'provenance("{name}")' in text, name
                assert re.search(rf'job_of\(\s*"{name}"', text), name


@pytest.fixture
def own_tiny(tiny, tmp_path):
    return shutil.copytree(tiny, tmp_path / "tiny")


def test_moved_results_follow_a_change_and_lose_what_is_no_longer_asked(own_tiny, run_snakemake):
    shutil.rmtree(own_tiny / ".snakemake")
    results = (own_tiny / "results").rename(own_tiny / "moved")
    assert "Nothing to be done" in run_snakemake(own_tiny, "--config", "results=moved").stdout

    write_lines(results / "plain/verse/nllb.txt", ["mine"])
    settings = ["results=moved", "schemes=[base]", "corpora={tiny: {test: 15}}"]
    done = run_snakemake(own_tiny, "--config", *settings, "recipes={paper: {lm_order: 3}}")
    assert done.returncode == 0 and "read_text" not in done.stdout, done.stdout
    assert "15 test lines" in done.stdout and "order:3" in (results / "scores.tsv").read_text(
        "utf-8"
    )
    assert "systems/verse/stem" not in (results / "report.html").read_text("utf-8")
    exported = {path.name for path in (results / "plain/verse").iterdir()}
    assert exported == {"source.txt", "reference.txt", "verse-base.txt", "nllb.txt"}


def test_a_result_that_was_edited_reruns_what_reads_it(own_tiny, run_snakemake):
    output = own_tiny / "results/systems/verse/stem/test-verse.out"
    write_lines(output, ["mayI"] * 20)
    os.utime(output, (1, 1))
    assert rules_in(run_snakemake(own_tiny, "--dry-run")) == SCORING - {"score_recut"}


def test_a_result_with_no_whole_record_is_made_again(own_tiny, run_snakemake):
    write_lines(own_tiny / "results/provenance/scores.tsv.json", ['{"rule": "sco'])
    assert rules_in(run_snakemake(own_tiny, "--dry-run")) == {"scores"} | TABLES


def test_a_new_version_of_a_library_reruns_the_steps_that_load_it(
    own_tiny, run_snakemake, monkeypatch
):
    write_lines(own_tiny / "site/nltk-99.dist-info/METADATA", ["Name: nltk", "Version: 99"])
    monkeypatch.setenv("PYTHONPATH", str(own_tiny / "site"))
    assert rules_in(run_snakemake(own_tiny, "--dry-run")) == SCORING - {"score_recut"}


def test_an_edit_to_a_rules_command_reruns_it(own_tiny):
    shutil.copy(ROOT / "Snakefile", own_tiny)
    rules = shutil.copytree(ROOT / "workflow", own_tiny / "workflow") / "rules/score.smk"
    rules.write_text(rules.read_text("utf-8").replace("tables:gather", "tables:gather "), "utf-8")
    profile = ["--workflow-profile", ROOT / "profiles/default"]
    assert rules_in(snakemake(own_tiny, *profile, "--dry-run")) == {"scores"} | TABLES
