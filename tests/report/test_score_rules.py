"""The scoring rules, run by Snakemake on a few lines that stand for the earlier stages."""

import csv
import json
import re
import subprocess
import sys

import pytest

from tirgum.bundle import ROOT
from tirgum.files import read_lines, write_lines
from tirgum.report.scores import Scores, read_scores
from tirgum.segment import learn_segmenter, save_segmenter

RESULTS = "my $results"
IDS = ["GEN 2:13", "GEN 2:17"]
ENGLISH = ["who broke it .", "=1+1 &lt;script&gt; . water ."]
TRAINING = ["zIsebere zIqetele zIgebere .", "sebere mayI . mayI ."]
REFERENCE = ["zIsebere mayI zIqetele .", "zIdereqe . mayI ."]
SIZES = {"verse": 2, "sent": 1}


def write_flat_model(path, lines):
    """Known tokens have probability 0.1, and unknown ones 0.001."""
    tokens = sorted({token for line in lines for token in line.split()} | {"<s>", "</s>"})
    head = ["\\data\\", f"ngram 1={len(tokens) + 1}", "ngram 2=1", "", "\\1-grams:", "-3\t<unk>"]
    tail = ["", "\\2-grams:", "-1\t<s> </s>", "", "\\end\\"]
    write_lines(path, [*head, *(f"-1\t{token}" for token in tokens), *tail])


def write_earlier_stages(results):
    """Systems that translate the first line perfectly, and the second as nothing."""
    for dataset, size in SIZES.items():
        for split in ("train", "tune", "test"):
            words = TRAINING if split == "train" else REFERENCE
            for suffix, lines in {"id": IDS, "en": ENGLISH, "ti": words}.items():
                write_lines(results / f"data/{dataset}/{split}.{suffix}", lines[:size])
    for scheme, method in {"base": "none", "stem": "affix"}.items():
        segmenter = learn_segmenter({"method": method}, TRAINING)
        save_segmenter(segmenter, results / f"schemes/{scheme}/segmenter.json")
        for dataset, size in SIZES.items():
            cut = {}
            for split in ("train", "tune", "test"):
                lines = read_lines(results / f"data/{dataset}/{split}.ti")
                cut[split] = list(map(segmenter.segment, lines))
                write_lines(results / f"data/{dataset}/{scheme}/{split}.ti", cut[split])
            write_flat_model(results / f"systems/{dataset}/{scheme}/lm.arpa", cut["train"])
            for trained_on in {"verse", dataset}:
                output = results / f"systems/{trained_on}/{scheme}/test-{dataset}.out"
                write_lines(output, [cut["test"][0], ""][:size])


def snakemake(folder, schemes, *options):
    settings = {"results": RESULTS, "corpus": "sample", "schemes": schemes}
    write_lines(folder / "settings.json", [json.dumps(settings)])
    command = [sys.executable, "-m", "snakemake", "tables", "--cores", "1", *options]
    done = subprocess.run(
        [*command, "--configfile", "settings.json"], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


def rules_run(output):
    return set(re.findall(r"^(?:local)?rule (\w+):", output, re.MULTILINE))


def test_scores_and_tables(tmp_path):
    results = tmp_path / RESULTS
    write_earlier_stages(results)
    includes = [str(ROOT / f"workflow/rules/{name}.smk") for name in ("common", "score")]
    write_lines(tmp_path / "Snakefile", [f"include: {path!r}" for path in includes])

    printed = snakemake(tmp_path, ["base", "stem"])
    assert re.search(
        rf"Table 5.*System-1b.*whole words.*{re.escape(RESULTS)}/tables", printed, re.S
    )
    tables = list((results / "tables").iterdir())
    assert len(tables) == 27
    assert all(b"synthetic" in table.read_bytes() for table in tables)
    rows = read_scores(results / "scores.tsv")
    assert all(row.signature and row.data == "synthetic" for row in rows)
    samples = csv.DictReader(read_lines(results / "tables/table9.tsv"), dialect="excel-tab")
    assert "'=1+1 <script> . water ." in [row["Text"] for row in samples]

    scores = Scores(results / "scores.tsv")

    def on_verses(metric, unit, scheme):
        return scores.value(metric, "verse", unit, scheme, "verse")

    pieces = scores.value("tokens", "verse", "segments:stem", "stem")
    assert pieces > scores.value("tokens", "verse", "words") == 8
    assert on_verses("lm_tokens", "segments:stem", "stem") == pieces + 2
    assert on_verses("bleu", "segments:stem", "base") == on_verses("bleu", "segments:stem", "stem")
    for scheme in ("base", "stem"):
        assert on_verses("ter", "words", scheme) == 50
        assert on_verses("lm_tokens", "words", scheme) == 10
        assert on_verses("oov", "words", scheme) == 1
    assert on_verses("perplexity", "words", "base") == pytest.approx(10**1.2)
    assert on_verses("perplexity_seen", "words", "base") == pytest.approx(10)
    per_token = on_verses("perplexity", "segments:stem", "stem")
    assert on_verses("perplexity", "words", "stem") == pytest.approx(
        per_token ** ((pieces + 2) / 10)
    )

    assert rules_run(snakemake(tmp_path, ["stem"])) == {"scores", "tables"}
    assert not any(b"base" in table.read_bytes() for table in tables)
    assert rules_run(snakemake(tmp_path, ["base", "stem"], "--dry-run")) == {"scores", "tables"}
