import json
import subprocess
import sys

import pytest

from tirgum.bundle import ROOT
from tirgum.errors import TirgumError
from tirgum.files import read_lines, write_lines
from tirgum.steps.segment import cut

SNAKEFILE = f"""
include: "{ROOT}/workflow/rules/common.smk"
include: "{ROOT}/workflow/rules/segment.smk"
rule all:
    default_target: True
    input: expand(SEGMENTED, dataset="sent", scheme=SCHEMES, split=SPLITS)
"""


def test_schemes_learn_from_training_verses_and_rerun_alone(tmp_path):
    results, labels = tmp_path / "my $results", tmp_path / "my labels.txt"
    write_lines(tmp_path / "Snakefile", [SNAKEFILE])
    write_lines(labels, ["zI* seber +e"] * 5)
    write_lines(results / "data/verse/train.ti", ["sebere zIsebere"])
    for split in ("train", "tune", "test"):
        write_lines(results / f"data/sent/{split}.ti", ["zIsebere .", "", "gebere nIgebere"])

    def rerun(min_stem):
        """Run the workflow, and give the schemes whose outputs were written."""
        segmenters = {"stem": {"min_stem": min_stem}, "morph": {"labels": str(labels)}}
        config = {"results": str(results), "schemes": [*segmenters], "segmenters": segmenters}
        write_lines(tmp_path / "config.json", [json.dumps(config)])
        before = {path: path.stat().st_mtime_ns for path in results.glob("data/sent/*/*.ti")}
        command = [sys.executable, "-m", "snakemake", "-c1", "--configfile", "config.json"]
        subprocess.run(command, cwd=tmp_path, check=True)
        after = results.glob("data/sent/*/*.ti")
        return {path.parent.name for path in after if path.stat().st_mtime_ns != before.get(path)}

    assert rerun(min_stem=5) == {"stem", "morph"}
    stemmed = read_lines(results / "data/sent/stem/test.ti")
    assert stemmed == ["zI* sebere .", "", "gebere nIgebere"]
    assert read_lines(results / "data/sent/morph/test.ti")[0] == "zI* seber +e ."
    assert rerun(min_stem=4) == {"stem"}
    write_lines(labels, ["zI* sebere"])
    assert rerun(min_stem=4) == {"morph"}


def test_an_input_is_never_overwritten(tmp_path):
    with pytest.raises(TirgumError, match="would overwrite"):
        cut(tmp_path / "segmenter.json", [tmp_path / "train.ti"], tmp_path)
