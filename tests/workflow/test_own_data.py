"""The worked entries of docs/own-data.md, run on made-up text in an awkwardly named folder."""

import csv
import json
import os
import random
import re
import shutil
import subprocess
import sys

import pytest
import yaml

from tirgum.bundle import ROOT
from tirgum.support.files import read_lines, write_lines
from tirgum.translator import Translator


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)


ENTRIES = {yaml.safe_load(block)["corpus"]: block for block in blocks("own-data.md", "yaml")}
NOUNS = ["goat", "well", "king", "girl", "road", "lamp", "boat", "hill", "farm", "bird", "salt"]
VERBS = ["sees", "finds", "leaves", "wants", "takes", "keeps", "hides"]
GEEZ, LATIN = ("ለመረሰበተ", "።"), (["ba", "ki", "mu", "zo", "te", "wa"], ".")
AMHARIC = "ሠፀኀለመረ", "።"  # letters that tokens merge with others
TAMIL = ["கா", "மி", "ன்", "லு", "தே", "வை"], "."
MALAYALAM = ["കാ", "മി", "ന്\u200d", "ലു", "തേ", "വ്\u200c"], "."


def translated(english, script):
    """Word for word, with the verb last and no article."""
    letters, full_stop = script
    places = [(NOUNS + VERBS).index(english.split()[n].strip(".")) for n in (1, 4, 2)]
    return " ".join(letters[n // 6] + letters[n % 6] + letters[0] for n in places) + full_stop


SENTENCES = [f"The {a} {verb} the {b}." for a in NOUNS for verb in VERBS for b in NOUNS]
random.Random(1).shuffle(SENTENCES)


def table(sentences, script=GEEZ):
    return [f"{english}\t{translated(english, script)}" for english in sentences]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own") / "my $text {v2}"
    geez = [translated(english, GEEZ) for english in SENTENCES]
    verses = [f"{book} 1:{n}" for book in ("GEN", "RUT", "JON") for n in range(1, 31)]
    files = {
        "all.en": SENTENCES[:200],
        "all.ti": geez[:200],
        "train.tsv": table(SENTENCES[:200]),
        "dev.tsv": table(SENTENCES[199:220]),
        "test.tsv": table(SENTENCES[219:240]),
        "news.tsv": table([SENTENCES[0], *SENTENCES[240:250]]),
        "words.tsv": ["water\tማይ", *table(SENTENCES[230:231])],
        "web.ti": ["ማይ ሰተየ።", f"ማይ የለን። {geez[245]}"],
        "amharic.tsv": table(SENTENCES[:300], AMHARIC),
        "swahili.tsv": table(SENTENCES[:300], LATIN),
    }
    for name, script in (("tamil", TAMIL), ("malayalam", MALAYALAM)):
        text = (f"\\v {n} {translated(one, script)}" for n, one in enumerate(SENTENCES[:150], 1))
        files[f"{name}/PSA.usfm"] = ["\\id PSA", "\\c 119", "\\p", *text]
    for side, lines in (("en", SENTENCES), ("ti", geez)):
        texts = zip(verses, lines[300:], lines[400:], strict=False)
        files[f"bible-{side}.tsv"] = [f"{verse}\t{one} {two}" for verse, one, two in texts]
    for name, lines in files.items():
        write_lines(folder / "data" / name, lines)
    for name, entry in ENTRIES.items():
        write_lines(folder / f"{name}.yaml", [entry])
    return folder


def snakemake(folder, *options, snakefile=ROOT / "Snakefile", ok=True):
    command = [sys.executable, "-m", "snakemake", *options, "-s", snakefile, "--cores", "1"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, cwd=folder, encoding="utf-8", **streams)
    assert (done.returncode == 0) == ok and "Traceback" not in done.stdout, done.stdout
    return done.stdout


def run(folder, entry, *options, ok=True, **settings):
    write_lines(folder / "more.yaml", [json.dumps(settings)])
    return snakemake(folder, *options, "--configfile", f"{entry}.yaml", "more.yaml", ok=ok)


def rules_in(output):
    return set(re.findall(r"^(?:local)?rule (\w+):", output, re.M))


def rows(path):
    return list(csv.DictReader(read_lines(path), delimiter="\t"))


def test_every_worked_entry_has_a_test():
    assert ENTRIES.keys() == {"mine", "splits", "books", "india", "swahili", "amharic"}


def test_two_files_and_then_a_fault_in_one(folder):
    shutil.copytree(folder / "data", folder / "a {b} $c")
    sources = {"my-ti": {"path": "a {b} $c/all.ti"}}
    run(folder, "mine", "split_corpus", "--config", "corpora={mine: {tune: 7}}", sources=sources)
    sizes = [len(read_lines(path)) for path in sorted(folder.glob("results/mine/data/verse/*.ti"))]
    assert sizes == [10, 183, 7]

    write_lines(folder / "a {b} $c/all.ti", ["ማይ"])
    os.utime(folder / "a {b} $c/all.ti", (1, 1))  # an older file put in its place
    output = run(folder, "mine", "split_corpus", sources=sources, ok=False)
    assert "error: data/all.en has 200 lines but a {b} $c/all.ti has 1;" in output


def test_own_splits_and_then_a_test_set_that_removes_nothing(folder):
    results, trace = folder / "results/splits", "results/splits/corpus/trace.tsv"
    run(folder, "splits", trace, "split_corpus", schemes=["base"])
    assert {
        (row["source"], row["line"], row["reason"].split()[-1]) for row in rows(folder / trace)
    } == {
        ("data/train.tsv", "1", "news/test"),
        ("data/train.tsv", "200", "verse/tune"),
        ("data/dev.tsv", "21", "verse/test"),
        ("data/words.tsv", "2", "verse/test"),
        ("data/web.ti", "2", "news/test"),
    }
    train = read_lines(results / "data/verse/train.ti")
    assert (len(train), train[-1]) == (199, "mayI")
    assert read_lines(results / "data/verse/lm.ti") == [*train, "mayI seteye ."]

    write_lines(folder / "data/more.tsv", table(SENTENCES[250:260]))
    more = {
        "schemes": ["base"],
        "sources": {"more": {"format": "two-columns", "path": "data/more.tsv"}},
        "corpora": {"splits": {"extra_tests": {"more": "more"}}},
    }
    assert run(folder, "splits", "split_corpus", **more).count("] read_text ") == 1
    assert rules_in(run(folder, "splits", trace, "--dry-run", **more)) == {"trace"}


def test_joined_texts_with_books_held_out(folder):
    run(folder, "books", "split_corpus")
    data = folder / "results/books/data"
    assert {name[:3] for name in read_lines(data / "verse/test.id")} == {"RUT", "JON"}
    assert {name[:3] for name in read_lines(data / "verse/tune.id")} == {"GEN", "ser"}
    assert len(read_lines(data / "pieces/train.id")) > len(read_lines(data / "verse/train.id"))


@pytest.mark.parametrize(
    ("entry", "scripts", "scheme", "target"),
    [
        ("amharic", (None, AMHARIC), "base", "scores"),
        ("swahili", (LATIN, None), "stem", "all"),
        ("india", (TAMIL, MALAYALAM), "bpe", "all"),
    ],
)
def test_other_languages_run_to_the_end(folder, entry, scripts, scheme, target):
    quick = {"datasets": ["verse"], "recipes": {"paper": {"tuning_rounds": 1}}}
    run(folder, entry, target, schemes=[scheme], **quick)
    results = folder / "results" / entry
    assert {row["scheme"] for row in rows(results / "scores.tsv")} - {""} == {scheme}
    translator = Translator.load(results / f"systems/verse/{scheme}/model")
    lines = [one for one in SENTENCES[:20] if "king" in one or "road" in one]
    sources, wanted = ([translated(one, own) if own else one for one in lines] for own in scripts)
    assert sum(map(str.__eq__, translator.translate(sources), wanted)) > len(lines) / 2


def test_the_workflow_is_a_module_with_its_config_over_the_defaults(tmp_path):
    write_lines(tmp_path / "Snakefile", blocks("configuration.md", "python"))
    write_lines(tmp_path / "config.yaml", ["unrelated: the outer workflow's"])
    plan = snakemake(tmp_path, "tirgum_all", "--dry-run", snakefile="Snakefile")
    assert set(re.findall(r"smt/systems/(\w+/\w+)", plan)) == {"verse/base", "sent/base"}


def test_a_dirty_text_is_cleaned_and_a_dirty_test_set_is_only_reported(folder):
    def spoilt(sentences, placeholder):
        return [*table(sentences[1:]), f"{sentences[0]}\t{placeholder}"]

    write_lines(folder / "data/dirty-train.tsv", spoilt(SENTENCES[500:700], "#VALUE!"))
    write_lines(folder / "data/dirty-test.tsv", spoilt(SENTENCES[700:720], "#N/A"))
    settings = {
        "results": "results/dirty",
        "schemes": ["base"],
        "recipes": {"paper": {"tuning_rounds": 1}},
        "sources": {name: {"path": f"data/dirty-{name}.tsv"} for name in ("train", "test")},
    }
    output = run(folder, "splits", **settings)
    assert "1 of 20 test rows look wrong" in output and "scored as they are: 1;" in output
    results = folder / "results/dirty"
    assert read_lines(results / "plain/verse/reference.txt")[-1] == "#N/A"
    traced = [row for row in rows(results / "corpus/trace.tsv") if "placeholder" in row["reason"]]
    assert [(row["action"], row["id"]) for row in traced] == [
        ("dropped", "train:200"),
        ("doubted", "test:20"),
    ]

    run(folder, "splits", "split_corpus", **settings, corpora={"splits": {"clean": False}})
    assert "train:200" in read_lines(results / "data/verse/train.id")
