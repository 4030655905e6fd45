"""Made-up results, and the real rules that turn them into plots and a page."""

import json
import subprocess
import sys
from functools import partial
from itertools import product
from types import SimpleNamespace

import pytest

from tirgum.bundle import ROOT
from tirgum.report.tables.table import Column, Figure, Table, write_tables
from tirgum.support.files import write_lines
from tirgum.support.tsv import write_tsv
from tirgum.text.escape import escape, unescape
from tirgum.text.language import TIGRINYA, Language

RESULTS = "my $results 'ሰላም'"
MARKUP = "</script><script>window.ran=1</script><!--<img src=x>{{ 7*7 }}=1+1"
NINE = ["base", "stem", "morph", *(f"stem{n}" for n in range(2, 8))]


def write_texts(results, config, tested_on, lines, target):
    """The first scheme translates perfectly. The others put the first word last."""
    ids, english, words = zip(*lines, strict=True)
    moved = [" ".join([*rest, first, "mayI"]) for first, *rest in map(str.split, words)]
    for testset in tested_on["verse"]:
        write_lines(results / f"plain/{testset}/source.txt", map(unescape, english))
        write_lines(results / f"plain/{testset}/reference.txt", map(target.restore, words))
    for dataset, split in product({*tested_on, *tested_on["verse"]}, ["train", "tune", "test"]):
        for suffix, text in {"id": ids, "en": english, target.tag: words}.items():
            write_lines(results / f"data/{dataset}/{split}.{suffix}", text)
        for scheme in config["schemes"]:
            write_lines(results / f"data/{dataset}/{scheme}/{split}.{target.tag}", words)
    for dataset, scheme in product(tested_on, config["schemes"]):
        system = results / f"systems/{dataset}/{scheme}"
        output = words if scheme == config["schemes"][0] else [*moved[:-1], ""]
        for testset in tested_on[dataset]:
            path = results / f"plain/{testset}/{dataset}-{scheme}.txt"
            write_lines(path, map(target.restore, output))
        for repeat in ["", ".seed2"][: config["repeats"]]:
            curve = system.with_name(scheme + repeat) / "tuning.tsv"
            write_tsv(curve, ["round", "bleu"], [["1", "10.5"], ["2", str(11 + len(repeat))]])


def write_figures(results, config, data, save_scores):
    """Each scheme scores a point less than the one before, and all but the second significantly."""
    row = partial(dict, data=data, dataset="verse", unit="plain", signature="made up")
    rows = [row(metric="lines", unit="words", split="test", value=25)]
    for metric, (lag, scheme) in product(["bleu", "chrf"], enumerate(config["schemes"])):
        test = {"difference": -lag, "difference_low": -lag - 1.5, "difference_high": 1.5 - lag}
        test |= {"baseline": config["schemes"][0], "p_adjusted": 0.002 if lag > 1 else 0.2}
        system = {"scheme": scheme, "method": "affix", "testset": "verse"}
        seeds = "1 " * config["repeats"]
        rows.append(
            row(metric=metric, value=20 - lag, by_seed=seeds, **system, **(test if lag else {}))
        )
    save_scores(results / "scores.tsv", rows)
    columns = {Column(MARKUP): [MARKUP], Column("BLEU", 2): [Figure(12.5, 12, 13)]}
    columns[Column("BLEU (paper)", 1, published=True)] = [15.6]
    table = Table.of("table5", MARKUP, columns, MARKUP)
    write_tables(results / "scores/tables.json", [table])


def write_records(results, passages, lines):
    columns = ["action", "english", "tigrinya", "score", "reason"]
    write_tsv(results / "corpus/alignment.tsv", columns, passages)
    columns = ["action", "source", "line", "id", "dataset", "reason", "text"]
    write_tsv(results / "corpus/trace.tsv", columns, lines)


def make_report(folder, config, corpus, tested_on, lines, data, save_scores):
    results = folder / RESULTS
    for name in ("own", "news"):
        write_lines(folder / f"{name}.tsv", [f"{name}\tማይ"])
    config |= {
        "results": RESULTS,
        "corpus": "own",
        "corpora": {"own": {"join": ["own"], **corpus}},
        "datasets": list(tested_on),
        "segmenters": {f"stem{n}": {"method": "affix", "min_stem": n} for n in range(2, 8)},
        "sources": {
            name: {"format": "two-columns", "path": f"{name}.tsv", "title": MARKUP}
            for name in ("own", "news")
        },
    }
    write_lines(folder / "config.yaml", [json.dumps(config)])
    target = Language.named(corpus.get("language", "ti"))
    write_texts(results, config, tested_on, lines, target)
    write_figures(results, config, data, save_scores)

    def snakemake(*options):
        command = [sys.executable, "-m", "snakemake", "page", "-s", ROOT / "Snakefile", "-c", "1"]
        command += ["--no-hooks", "--allowed-rules", "plots", "page", *options]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout + done.stderr

    snakemake()
    page = results / "report.html"
    return SimpleNamespace(
        folder=folder, results=results, page=page, snakemake=snakemake, markup=MARKUP
    )


@pytest.fixture(scope="session")
def large(tmp_path_factory, save_scores):
    """Nine schemes, repeats, two datasets, an extra test set, leaking data and awkward text."""
    folder = tmp_path_factory.mktemp("large $run")
    prepare = TIGRINYA.prepare
    lines = [
        ("GEN 1:1", "the sun is good.", prepare("ፀሓይ ጽቡቕ እያ።")),
        ("GEN 1:2", "a turn", prepare("ተራ (ሓደ)")),
        ("GEN 1:3", "it is plain", prepare("ጠራ ኮነ")),
        (MARKUP, escape(MARKUP), prepare(f"ሰላም {MARKUP}")),
        *((f"own:{n}", "peace" + " and" * n, prepare("ሰላም ኮነ።")) for n in range(21)),
    ]
    write_records(
        folder / RESULTS,
        [["joined", f"GEN 1:{n}", "GEN 1:1", "3.5", MARKUP] for n in (1, 2)],
        [["dropped", "own", str(n), "", "", "it is empty", ""] for n in (1, 2, 3)],
    )
    corpus = {"extra_tests": {"news": "news"}, "repeat_merged_verses": True}
    tested_on = {"verse": ["verse", "sent", "news"], "sent": ["sent", "news"]}
    return make_report(
        folder, {"schemes": NINE, "repeats": 2}, corpus, tested_on, lines, "leaking", save_scores
    )


@pytest.fixture(scope="session")
def small(tmp_path_factory, save_scores):
    """One scheme and one test line, in German, with no verses and no `sent` dataset."""
    folder = tmp_path_factory.mktemp("small")
    write_records(folder / RESULTS, [], [])
    lines = [("own:1", "the house .", 'Das " Haus " .')]
    corpus = {"language": "de", "transliterate": False}
    config = {"schemes": ["base"], "repeats": 1}
    return make_report(folder, config, corpus, {"verse": ["verse"]}, lines, "real", save_scores)
