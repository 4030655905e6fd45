"""The whole workflow, on the bundled sample."""

import csv
import json
import re
import shutil
import subprocess
import sys

import pytest

from tirgum.report import read_scores
from tirgum.support.files import read_lines
from tirgum.translator import Translator


def table(folder, name):
    lines = read_lines(folder / f"results/demo/{name}.tsv")
    return list(csv.DictReader(lines, delimiter="\t"))


@pytest.fixture
def own_demo(demo, tmp_path):
    return shutil.copytree(demo, tmp_path / "my $copy", symlinks=True)


def assert_same_bytes(folder, other, *parts):
    for part in parts:
        path = folder / "results/demo" / part
        files = [each for each in [path, *path.rglob("*")] if each.is_file()]
        assert files, part
        for each in files:
            assert each.read_bytes() == (other / each.relative_to(folder)).read_bytes(), each


def test_six_systems_learn_and_are_labelled_synthetic(demo):
    scores = table(demo, "scores")
    assert {row["data"] for row in scores} == {"synthetic"}
    bleu = [r for r in scores if (r["metric"], r["unit"]) == ("bleu", "plain")]
    assert len({(row["dataset"], row["scheme"]) for row in bleu}) == 6
    assert all(20 < float(row["value"]) < 100 for row in bleu)
    assert all(float(r["ci_low"]) < float(r["value"]) < float(r["ci_high"]) for r in bleu)
    assert all(bool(row["p_value"]) == (row["scheme"] != "base") for row in bleu)
    assert len(table(demo, "tables/table5")) == 8
    tables = list((demo / "results/demo/tables").iterdir())
    assert len(tables) == 33
    assert all("synthetic" in path.read_text("utf-8").lower() for path in tables)


def test_a_run_ends_with_the_main_table_the_answer_and_the_reports_path(demo):
    best = max(table(demo, "tables/schemes"), key=lambda row: float(row["chrF++"]))
    ending = ["Table 5", "on plain text", "are synthetic", f"On plain text, {best['Scheme']} "]
    ending += [f"{best['chrF++']} chrF", "BLEU", "Report: results/demo/report.html"]
    assert re.search(".*".join(ending), (demo / "printed.txt").read_text("utf-8"), re.S)


@pytest.mark.parametrize("name", ["verse/verse-base", "sent/verse-stem", "sent/sent-morph"])
def test_sacrebleu_on_the_exported_files_gives_our_figures(demo, name):
    output = demo / f"results/demo/plain/{name}.txt"
    command = [sys.executable, "-m", "sacrebleu", output.with_name("reference.txt"), "-i", output]
    command += "-m chrf bleu --chrf-word-order 2 --width 6".split()
    theirs = {one["name"][:4].lower(): one for one in json.loads(subprocess.check_output(command))}
    ours = {
        row["metric"]: row
        for row in table(demo, "scores")
        if (row["unit"], "{testset}/{dataset}-{scheme}".format(**row)) == ("plain", name)
    }
    for metric in ("chrf", "bleu"):
        assert float(ours[metric]["value"]) == pytest.approx(theirs[metric]["score"], abs=1e-5)
        assert ours[metric]["signature"].startswith(theirs[metric]["signature"])


def test_the_exported_text_is_the_source_as_written_and_what_translate_gives(demo):
    results = demo / "results/demo"
    ids, source = map(
        read_lines, [results / "data/verse/test.id", results / "plain/verse/source.txt"]
    )
    assert source[ids.index("GEN 2:13")] == "Solomon sent the widow."
    translator = Translator.load(results / "systems/verse/morph/model")
    assert translator.translate(source) == read_lines(results / "plain/verse/verse-morph.txt")


def test_the_plot_and_the_tables_give_one_oov_rate(demo):
    plotted = {row["Scheme"]: float(row["OOV % of tokens"]) for row in table(demo, "plots/oov")}
    schemes, words = table(demo, "tables/schemes"), table(demo, "tables/words")
    assert {row["Scheme"]: row["OOV % of tokens"] for row in schemes} == {
        scheme: f"{rate:.1f}" for scheme, rate in plotted.items()
    }
    assert (
        schemes[0]["OOV % of words"] == schemes[0]["OOV % of tokens"] == words[0]["OOV % of words"]
    )


def test_a_second_run_does_nothing(own_demo, run_demo):
    assert "Nothing to be done" in run_demo(own_demo).stdout


def test_a_model_translates_plain_text(demo):
    translator = Translator.load(demo / "results/demo/systems/verse/morph/model")
    (text,) = translator.translate(["Solomon sent the widow."])
    assert re.fullmatch("ሰሎሞን [ሀ-ፚ ]*መበለት [ሀ-ፚ ]+።", text)


def test_a_changed_scheme_retrains_no_other(own_demo, run_demo):
    plan = run_demo(own_demo, "--dry-run", settings="segmenters: {stem: {min_stem: 4}}").stdout
    assert set(re.findall(r"output: \S*systems/(\w+/\w+)", plan)) == {"verse/stem", "sent/stem"}


def test_one_scheme_on_one_core_gives_the_same_bytes(demo, tmp_path, run_demo):
    done = run_demo(tmp_path, "--cores", "1", settings="schemes: [stem]")
    assert done.returncode == 0, done.stdout
    assert len(table(tmp_path, "tables/table5")) == 2
    assert {path.parent.name for path in tmp_path.rglob("lm.arpa")} == {"stem"}
    (tmp_path / "results/demo/corpus/trace.tsv").unlink()  # it names the schemes
    assert_same_bytes(tmp_path, demo, "corpus", "data", "schemes", "systems", "scores/stem")


def test_paired_tests_and_tables_on_one_core_give_the_same_bytes(demo, own_demo, run_demo):
    done = run_demo(own_demo, "--cores", "1", "--forcerun", "scores", "--until", "tables")
    assert done.returncode == 0 and "] scores\n" in done.stdout, done.stdout
    assert_same_bytes(own_demo, demo, "scores.tsv", "tables", "scores")


@pytest.mark.parametrize(
    ("settings", "name"),
    [
        ("shemes: [base]", "shemes"),
        ("segmenters: {stem: {minstem: 4}}", "minstem"),
        ("recipes: {paper: {order: 3}}", "'order'"),
        ("schemes: [stems]", "stems"),
    ],
)
def test_a_misspelt_key_is_refused_by_name_before_any_job(tmp_path, run_demo, settings, name):
    done = run_demo(tmp_path, settings=settings)
    assert done.returncode != 0
    assert re.search(f"bad configuration: .*{name}", done.stdout)
    assert "Traceback" not in done.stdout
    assert not (tmp_path / "results").exists()


def test_alignments_match_the_training_text_and_tuning_keeps_to_its_rounds(
    tiny, run_snakemake, tmp_path
):
    folder = shutil.copytree(tiny, tmp_path / "tiny")
    system = "results/systems/verse/stem"
    settings = "recipes={paper: {max_length: 12, tuning_rounds: 4}}"
    assert run_snakemake(folder, f"{system}/tuning.tsv", "--config", settings).returncode == 0
    assert [line[0] for line in read_lines(folder / system / "tuning.tsv")[1:]] == list("1234")

    files = [
        f"{system}/alignment.txt",
        "results/data/verse/train.en",
        "results/data/verse/stem/train.ti",
    ]
    rows = list(zip(*(map(str.split, read_lines(folder / name)) for name in files), strict=True))
    assert {bool(links) == (max(len(a), len(b)) <= 12) for links, a, b in rows} == {True}
    assert not all(links for links, _, _ in rows)


def test_the_other_direction_has_the_same_splits_and_tables_5_to_8(demo, own_demo, run_demo):
    settings = {"direction": "ti-en", "recipes": {"paper": {"tuning_rounds": 2}}}
    settings |= {"schemes": ["base", "both"], "segmenters": {"both": {"ti": "morph", "en": "bpe"}}}
    done = run_demo(own_demo, settings=json.dumps(settings))
    assert done.returncode == 0 and "read_text" not in done.stdout, done.stdout
    assert_same_bytes(own_demo, demo, "data/verse/test.id", "data/sent/train.ti")
    assert [len(table(own_demo, f"tables/table{n}")) for n in (5, 6, 7, 8)] == [5, 4, 2, 2]
    assert not any("paper" in column for column in table(own_demo, "tables/table5")[0])
    scores = read_scores(own_demo / "results/demo").query("unit == 'plain' and metric == 'bleu'")
    assert set(scores.language) == {"en"} and (scores.value > 50).all()
    translator = Translator.load(own_demo / "results/demo/systems/verse/both/model")
    assert translator.translate(["ሰሎሞን ነታ መበለት ሰደዳ።"]) == ["Solomon sent the widow."]
