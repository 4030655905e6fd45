import json
import os
import subprocess
import sys

from tirgum.bundle import ROOT
from tirgum.segment.methods import METHODS
from tirgum.support.files import read_lines, write_lines

SNAKEFILE = f"""
include: "{ROOT}/workflow/rules/common.smk"
include: "{ROOT}/workflow/rules/segment.smk"
CUT = expand(PATHS.segmented, scheme=SCHEMES.names, language="ti", allow_missing=True)
rule all:
    default_target: True
    input:
        expand(CUT, dataset="sent", split={{"train", "tune", "test", PLAN.lm_split}}),
        expand(CUT, dataset=list(PLAN.splits.extra_tests), split="test"),
"""


class Workflow:
    """The segmenting rules alone, on a few words."""

    def __init__(self, folder):
        self.folder, self.results = folder, folder / "my $results"
        write_lines(folder / "Snakefile", [SNAKEFILE])
        write_lines(self.results / "data/verse/train.ti", ["sebere zIsebere"])
        for text in ("sent/train", "sent/tune", "sent/test", "sent/lm", "news/test"):
            write_lines(self.results / f"data/{text}.ti", ["zIsebere .", "", "gebere nIgebere"])

    def snakemake(self, segmenters, *options, **corpus):
        config = {"results": str(self.results), "schemes": [*segmenters], "segmenters": segmenters}
        write_lines(
            self.folder / "mine.json", [json.dumps(config | {"corpora": {"bible": corpus}})]
        )
        command = [sys.executable, "-m", "snakemake", "-c1", *options, "--configfile", "mine.json"]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True)

    def rerun(self, segmenters, **corpus):
        """Run, and give the segmented files that were written."""
        before = self._times()
        done = self.snakemake(segmenters, **corpus)
        assert done.returncode == 0, done.stderr
        return {name for name, time in self._times().items() if time != before.get(name)}

    def _times(self):
        data = self.results / "data"
        return {str(p.relative_to(data)): p.stat().st_mtime_ns for p in data.glob("*/*/*.ti")}

    def test_text(self, scheme):
        return read_lines(self.results / f"data/sent/{scheme}/test.ti")


def splits_of(*schemes):
    return {f"sent/{name}/{split}.ti" for name in schemes for split in ("train", "tune", "test")}


def test_a_change_reruns_only_the_scheme_that_it_touches(tmp_path, documented_plugins):
    workflow, labels = Workflow(tmp_path), tmp_path / "my labels.txt"
    write_lines(labels, ["zI* seber +e"] * 5)
    entries = {"stem": {}, "morph": {"labels": str(labels)}, "mine": documented_plugins["mine"]}
    assert workflow.rerun(entries) == splits_of("stem", "morph", "mine")
    assert workflow.test_text("stem") == ["zI* sebere .", "", "gebere nIgebere"]
    assert workflow.test_text("morph")[0] == "zI* seber +e ."
    assert workflow.test_text("mine")[0] == "zI* sebere ."

    entries["stem"] = {"min_stem": 4}
    assert workflow.rerun(entries) == splits_of("stem")
    write_lines(labels, ["zI* sebere"])
    assert workflow.rerun(entries) == splits_of("morph")
    write_lines(tmp_path / "my_segmenter.py", ["def cut(words): return words"])
    write_lines(workflow.results / "data/verse/train.ti", ["gebere nIgebere"])
    assert workflow.rerun(entries) == splits_of("mine", "stem")
    assert workflow.test_text("mine")[0] == "zIsebere ."


def test_more_text_is_learnt_from_and_cut_by_jobs_of_its_own(tmp_path):
    workflow = Workflow(tmp_path)
    write_lines(workflow.results / "data/unlabelled/sample-tigrinya.ti", ["qetele nIqetele"])
    entries = {"stem": {"unlabelled": ["sample-tigrinya"]}}
    assert workflow.rerun(entries) == splits_of("stem")
    assert workflow.test_text("stem")[2] == "gebere nI* gebere"
    news = {"english": "sample-english", "tigrinya": "sample-tigrinya"}
    added = workflow.rerun(entries, extra_tests={"news": news}, monolingual=["sample-tigrinya"])
    assert added == {"news/stem/test.ti", "sent/stem/lm.ti"}


def test_our_labels_are_refused_for_another_language_before_any_job(tmp_path):
    done = Workflow(tmp_path).snakemake({"morph": {}}, "--dry-run", transliterate=False)
    assert done.returncode
    assert "segmenters.morph: method crf learns from labelled words" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_scheme_follows_the_code_of_its_own_method_alone(tmp_path):
    workflow = Workflow(tmp_path)
    methods = ["none", "affix", "morfessor", "bpe", "unigram"]
    workflow.rerun({method: {"method": method} for method in methods})
    for method in methods:
        record = workflow.results / f"provenance/schemes/{method}/segmenter.json.json"
        code = json.loads(record.read_bytes())["code"]
        assert [name for name in METHODS if f"tirgum/segment/methods/{name}.py" in code] == [method]


def test_older_labels_or_plug_in_code_put_in_place_rerun_their_scheme(tmp_path):
    workflow = Workflow(tmp_path)
    schemes = {
        "morph": {"method": "crf", "labels": "labels.txt"},
        "mine": {"method": "plugin", "function": "mine:cut"},
    }
    files = {
        "labels.txt": ("morph", "zI* seber +e\ngeber +e\n"),
        "mine.py": ("mine", "from helper import cut\n"),
        "helper.py": ("mine", "def cut(words):\n    return words\n"),
    }
    for name, (_, text) in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    workflow.rerun(schemes)
    for name, (scheme, text) in files.items():
        (tmp_path / name).write_text(
            text + ("nI* gebere\n" if scheme == "morph" else "#\n"), "utf-8"
        )
        os.utime(tmp_path / name, (1, 1))
        assert workflow.rerun(schemes) == splits_of(scheme), name
    for name in files:
        (tmp_path / name).touch()
    assert workflow.rerun(schemes) == set()
