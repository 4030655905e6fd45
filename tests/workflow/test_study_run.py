import csv
import json
import subprocess
import sys

import pytest

from tirgum.bundle import ROOT
from tirgum.config.settings import Config
from tirgum.errors import TirgumError
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.support.files import read_lines, write_lines

TINY = {
    "labels": "labels.txt",
    "folds": 2,
    "taggers": ["crf", "bilstm"],
    "tags": ["BIE"],
    "networks": {"epochs": 2},
    "curve_taggers": ["crf"],
    "curve_percents": [20],
    "others": [],
    "treebank": [],
}


def snakemake(folder, study, *options):
    write_lines(folder / "labels.txt", map(str, read_labels(BUNDLED_LABELS)[::25]))
    write_lines(folder / "mine.json", [json.dumps({"study": study})])
    command = [sys.executable, "-m", "snakemake", "-s", ROOT / "Snakefile", "-c1", *options]
    command += ["segmenters", "--configfile", "mine.json"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


def test_a_tiny_study(tmp_path):
    pytest.importorskip("torch")
    done = snakemake(tmp_path, TINY)
    assert done.returncode == 0, done.stderr
    results = tmp_path / "results/segmenters"
    crf, bilstm = csv.DictReader(read_lines(results / "table6.tsv"), delimiter="\t")
    assert (crf["Paper F1"], bilstm["Paper F1"]) == ("92.62", "94.67")
    assert 75 < float(crf["F1"]) < 95  # on its own training words it would pass 99
    few, many = csv.DictReader(read_lines(results / "learning-curve.tsv"), delimiter="\t")
    assert float(few["Tag F1"]) < float(many["Tag F1"]) == float(crf["F1"])

    planned = snakemake(tmp_path, TINY | {"others": ["base"]}, "--dry-run").stdout
    assert planned.count("rule cross_validate:") == 1


def test_a_bad_setting_is_refused_before_any_job(tmp_path):
    done = snakemake(tmp_path, TINY | {"networks": {"epoch": 2}})
    assert done.returncode
    assert "study: bilstm: method bilstm has no setting epoch" in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "results").exists()


@pytest.mark.parametrize(
    ("study", "message"),
    [
        ({"fold": 3}, "study: there is no setting 'fold'"),
        ({"folds": 1}, "study.folds: it should be greater than or equal to 2"),
        ({"crf": {"tags": "BIO"}}, "study.crf: 'tags' is set by the study"),
        ({"others": ["mine"]}, "study.others: `segmenters` has no 'mine'"),
        ({"treebank": ["mine"]}, "study.treebank: `segmenters` has no 'mine'"),
    ],
)
def test_bad_study_settings(study, message):
    with pytest.raises(TirgumError, match=message):
        Config.of({"study": study})
