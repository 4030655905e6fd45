"""The scoring rules, run by Snakemake on a few lines that stand for the earlier stages."""

import csv
import json
import re
import subprocess
import sys
from itertools import product
from math import isnan

import pytest

from tirgum.bundle import ROOT
from tirgum.report import read_scores
from tirgum.segment import learn_segmenter, save_segmenter
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import TIGRINYA

RESULTS = "my $results"
IDS = ["GEN 2:13", "GEN 2:17"]
ENGLISH = ["who broke it .", "=1+1 &lt;script&gt; . water ."]
TRAINING = ["zIsebere zIqetele zIgebere .", "sebere mayI . mayI ."]
REFERENCE = ["zIsebere mayI zIqetele .", "zIdereqe . mayI ."]
SIZES = {"verse": 2, "sent": 1, "pieces": 2, "news": 2}


def write_flat_model(path, lines):
    """Known tokens have probability 0.1, and unknown ones 0.001."""
    tokens = sorted({token for line in lines for token in line.split()} | {"<s>", "</s>"})
    head = ["\\data\\", f"ngram 1={len(tokens) + 1}", "ngram 2=1", "", "\\1-grams:", "-3\t<unk>"]
    tail = ["", "\\2-grams:", "-1\t<s> </s>", "", "\\end\\"]
    write_lines(path, [*head, *(f"-1\t{token}" for token in tokens), *tail])


def write_earlier_stages(results, ids=IDS, code="ti"):
    """Systems that translate the first line perfectly, and the second as nothing.

    With the second seed, they translate both perfectly.
    """
    for dataset, size in SIZES.items():
        plain = list(map(TIGRINYA.restore, REFERENCE[:size]))
        write_lines(results / f"plain/{dataset}/source.txt", ENGLISH[:size])
        write_lines(results / f"plain/{dataset}/reference.txt", plain)
        for trained_on, scheme in product(SIZES, ["base", "stem"]):
            system = results / f"plain/{dataset}/{trained_on}-{scheme}"
            write_lines(system.with_suffix(".txt"), [plain[0], ""][:size])
            write_lines(system.with_suffix(".seed2.txt"), plain)
        for split in ("train", "tune", "test"):
            words = TRAINING if split == "train" else REFERENCE
            for suffix, lines in {"id": ids, "en": ENGLISH, code: words}.items():
                write_lines(results / f"data/{dataset}/{split}.{suffix}", lines[:size])
    for scheme, method in {"base": "none", "stem": "affix"}.items():
        segmenter = learn_segmenter({"method": method}, TRAINING)
        save_segmenter(segmenter, results / f"schemes/{scheme}/segmenter.json")
        for dataset, size in SIZES.items():
            cut = {}
            for split in ("train", "tune", "test"):
                lines = read_lines(results / f"data/{dataset}/{split}.{code}")
                cut[split] = list(map(segmenter.segment, lines))
                write_lines(results / f"data/{dataset}/{scheme}/{split}.{code}", cut[split])
            write_flat_model(results / f"systems/{dataset}/{scheme}/lm.arpa", cut["train"])
            for trained_on in SIZES:
                system = results / f"systems/{trained_on}/{scheme}"
                write_lines(system / f"test-{dataset}.out", [cut["test"][0], ""][:size])
                write_lines(system.with_suffix(".seed2") / f"test-{dataset}.out", cut["test"])


def snakemake(folder, schemes, *options, **settings):
    includes = [str(ROOT / f"workflow/rules/{name}.smk") for name in ("common", "score")]
    write_lines(folder / "Snakefile", [f"include: {path!r}" for path in includes])
    settings = {"results": RESULTS, "corpus": "sample", "schemes": schemes} | settings
    write_lines(folder / "settings.json", [json.dumps(settings)])
    command = [sys.executable, "-m", "snakemake", "tables", "--cores", "1", *options]
    command += ["--workflow-profile", ROOT / "profiles/default"]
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

    printed = snakemake(tmp_path, ["base", "stem"])
    assert re.search(
        rf"Table 5.*System-1b.*base and stem tie.*{re.escape(RESULTS)}/tables", printed, re.S
    )
    tables = list((results / "tables").iterdir())
    assert len(tables) == 33
    assert all(b"synthetic" in table.read_bytes() for table in tables)
    assert not any(b"network" in table.read_bytes() for table in tables)
    scores = read_scores(results)
    rows = list(scores.itertuples())
    assert all(row.signature and row.data == "synthetic" for row in rows)
    samples = csv.DictReader(read_lines(results / "tables/table9.tsv"), dialect="excel-tab")
    assert "'=1+1 <script> . water ." in [row["Text"] for row in samples]

    tested = scores[(scores.split == "test") & (scores.language == "ti")]
    values = tested.set_index(["metric", "dataset", "unit", "scheme", "testset"]).value.to_dict()

    def on_verses(metric, unit, scheme):
        return values[metric, "verse", unit, scheme, "verse"]

    pieces = values["tokens", "verse", "segments:stem", "stem", ""]
    assert pieces > values["tokens", "verse", "words", "", ""] == 8
    assert on_verses("lm_tokens", "segments:stem", "stem") == pieces + 2
    assert on_verses("bleu", "segments:stem", "base") == on_verses("bleu", "segments:stem", "stem")
    for scheme in ("base", "stem"):
        assert on_verses("ter", "words", scheme) == 50
        assert on_verses("oov_rate", "words", scheme) == 100 / 8
    assert on_verses("oov_percent", "segments:base", "base") == 100 / 10
    quality = [row for row in rows if "nrefs" in row.signature]
    assert len(quality) == 3 * (5 * 5 + 2 * 2)  # in each trial, 5 outputs as tokens and 2 as text
    assert all(row.ci_low <= row.value <= row.ci_high for row in quality)
    assert all(
        (row.p_adjusted == 1) if row.scheme == "stem" else isnan(row.p_adjusted)
        for row in quality
        if row.unit != "segments:base"
    )
    assert on_verses("perplexity", "words", "base") == pytest.approx(10**1.2)
    assert on_verses("perplexity_seen", "words", "base") == pytest.approx(10)
    per_token = on_verses("perplexity", "segments:stem", "stem")
    assert on_verses("perplexity", "words", "stem") == pytest.approx(
        per_token ** ((pieces + 2) / 10)
    )

    assert rules_run(snakemake(tmp_path, ["stem"])) == {"scores", "tables"}
    assert not any(b"base" in table.read_bytes() for table in (results / "tables").iterdir())
    assert rules_run(snakemake(tmp_path, ["base", "stem"], "--dry-run")) == {"scores", "tables"}


def test_a_users_own_corpus_with_repeats_extra_tests_and_the_recipe_best(tmp_path):
    results = tmp_path / RESULTS
    write_earlier_stages(results, ids=["mine:1", "mine:2"], code="am")
    corpus = {
        "english": "sample-english",
        "amharic": "sample-tigrinya",
        "extra_tests": {"news": {"english": "bbe", "am": "tigrinya-bible"}},
        "repeat_merged_verses": True,
    }
    settings = {"corpus": "mine", "corpora": {"mine": corpus}, "datasets": ["pieces"], "repeats": 2}
    printed = snakemake(tmp_path, ["stem"], recipe="best", **settings)
    assert re.search("are leaking.*stem scores .* chrF.*only scheme.*2 seeds", printed, re.S)

    tables = {path.name: path.read_text("utf-8") for path in (results / "tables").iterdir()}
    assert {name.partition(".")[0] for name in tables} == {
        *["schemes", "words", "extra_tests", "corpus_pieces"],
        *["table1", "table3", "table5", "table6", "table9"],
    }
    assert all("leaking" in text and "(paper)" not in text for text in tables.values())
    assert "InIteseberetI" not in tables["table1.tsv"]
    assert not any("erplexity" in text for text in tables.values())
    assert "BLEU seed SD" in tables["schemes.md"]
    assert tables["extra_tests.tsv"].count("news\t") == 2

    wanted = "metric == 'ter' and dataset == 'pieces' and unit == 'words' and testset == 'news'"
    (ter,) = read_scores(results).query(wanted).itertuples()
    assert (ter.value, ter.by_seed, ter.sd) == (25, "1:50 2:0", pytest.approx(25 * 2**0.5))
