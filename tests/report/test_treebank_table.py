import csv
import subprocess
import sys

import pytest

from tirgum.bundle import ROOT
from tirgum.corpus.sources import Source
from tirgum.errors import TirgumError
from tirgum.report.tables.treebank import treebank_table
from tirgum.segment import learn_segmenter, save_segmenter
from tirgum.segment.conventions import unshared_cuts
from tirgum.segment.labels import BUNDLED_LABELS
from tirgum.segment.marks import parse_marked
from tirgum.steps import study
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import Language


@pytest.fixture
def mirror(shared, tmp_path, monkeypatch):
    monkeypatch.setenv("TIRGUM_MIRROR", str(shared / "mirror"))
    monkeypatch.setenv("TIRGUM_CACHE", str(tmp_path / "cache"))


@pytest.mark.parametrize(
    ("marked", "places"),
    [
        ("zI* tesebIr +e", {4}),
        ("awIxi +u", {1}),
        ("mIKWan +u", {2}),
        ("ItomI", {2}),
        ("Iyu", {2}),
        ("iKa", {1}),
        ("ItonI", set()),
        ("ayI* sebIr +atI", set()),
    ],
)
def test_unshared_cuts(marked, places):
    assert unshared_cuts(parse_marked(marked)) == places


def test_scores_by_conventions_and_by_words():
    treebank = list(map(parse_marked, ["tesebIr +e", "Iti", "zI* geber +u"]))
    guesses = list(map(parse_marked, ["te* sebIr +e", "It +i", "zIgeb +er +u"]))
    table = treebank_table(treebank, {"mine": guesses}, {"tesebIre", "Iti"}, "Credit.")
    rows = {(row[0], row[1]): [row[2], *row[4::2]] for row in table.texts()}
    assert rows["as it stands", "all"] == ["3", "40.0", "66.7", "50.0", "0.0"]
    assert rows["shared", "all"] == ["3", "66.7", "66.7", "66.7", "66.7"]
    assert rows["shared", "labelled"] == ["2", "100.0", "100.0", "100.0", "100.0"]
    assert rows["shared", "unlabelled"] == ["1", "50.0", "50.0", "50.0", "0.0"]


def test_an_interval_is_as_wide_as_chance_makes_it():
    right, wrong = parse_marked("seber +e"), parse_marked("sebere")
    table = treebank_table([right] * 400, {"mine": [right, wrong] * 200}, set(), "Credit.")
    low, high = map(float, table.rows[0][-1].split(" to "))
    assert (low, high) == pytest.approx((50 - 1.96 * 2.5, 50 + 1.96 * 2.5), abs=0.7)


def test_the_rule_scores_the_schemes_and_the_bundled_segmenter(mirror, tmp_path):
    write_lines(tmp_path / "config.yaml", ["study: {treebank: [base]}"])
    command = [sys.executable, "-m", "snakemake", "-s", ROOT / "Snakefile", "-c1", "treebank"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    table = tmp_path / "results/segmenters/treebank"
    rows = csv.DictReader(read_lines(table.with_suffix(".tsv")), delimiter="\t")
    whole = {(row["Scheme"], row["Conventions"]): row for row in rows if row["Words"] == "all"}
    assert {row["Count"] for row in whole.values()} == {"248"}
    assert whole["base", "shared"]["F1"] == "0.0"
    assert float(whole["(bundled)", "shared"]["F1"]) > float(
        whole["(bundled)", "as it stands"]["F1"]
    )
    assert "Michael Gasser" in table.with_suffix(".md").read_text("utf-8")


def test_a_scheme_for_another_script_is_refused(tmp_path):
    path = tmp_path / "base/segmenter.json"
    save_segmenter(learn_segmenter({"method": "none"}, [], Language("sw")), path)
    with pytest.raises(TirgumError, match="segmenter.json: the treebank is scored in"):
        study.treebank({"base": path}, Source("treebank"), BUNDLED_LABELS, "real", tmp_path)
