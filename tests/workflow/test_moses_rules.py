"""The rules of `engine: moses`. Tests that need the real programs skip without them."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from tirgum.bundle import ROOT
from tirgum.recipes.sides import Sides
from tirgum.report import read_scores
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import ENGLISH, TIGRINYA
from tirgum.translator import Translator

SNAKEFILE = f"""
include: "{ROOT}/workflow/rules/common.smk"
include: "{ROOT}/workflow/rules/moses.smk"
"""
MOSES = "results/systems/verse/base/moses"
TRANSLATION = "results/systems/verse/base/test-verse.out"
IMAGE = Path(os.environ.get("TIRGUM_TEST_IMAGE", "")).absolute()

needs_moses = pytest.mark.skipif(
    not (os.environ.get("MOSES_ROOT") and os.environ.get("MGIZA_ROOT")),
    reason="MOSES_ROOT and MGIZA_ROOT do not name a local Moses and MGIZA++",
)
DECODERS = [
    name
    for name in ("moses", "moses2")
    if Path(os.environ.get("MOSES_ROOT", ""), "bin", name).is_file()
]
needs_classic_moses = pytest.mark.skipif(
    "moses" not in DECODERS, reason="needs the decoder `moses`, since moses2 does not repeat itself"
)
needs_image = pytest.mark.skipif(
    not (shutil.which("apptainer") and IMAGE.is_file()),
    reason="needs apptainer, and a local image of Moses in TIRGUM_TEST_IMAGE",
)


def snakemake(folder, *arguments, succeeds=True, **config):
    """Run Moses' rules alone, unless the arguments name another Snakefile."""
    write_lines(folder / "Snakefile", [SNAKEFILE])
    settings = {"engine": "moses", "moses": {"decoder": [*DECODERS, "moses"][0]}}
    write_lines(folder / "settings.json", [json.dumps(settings | config)])
    command = [sys.executable, "-m", "snakemake", "--configfile", "settings.json", "-c1"]
    done = subprocess.run([*command, *arguments], cwd=folder, capture_output=True, text=True)
    assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
    return done.stdout + done.stderr


def write_split(folder, split, english, tigrinya):
    write_lines(folder / f"results/data/verse/{split}.en", english)
    write_lines(folder / f"results/data/verse/base/{split}.ti", tigrinya)


def write_tiny_corpus(folder):
    """Write a corpus too small for Kneser-Ney's discounts, and give the test set's translation."""
    nouns = {
        "man": "sebI",
        "king": "nIgusI",
        "lion": "anIbesa",
        "child": "qolIOa",
        "&amp;": "&amp;",
    }
    verbs = {"saw": "reay +e", "broke": "seber +e", "killed": "qetel +e"}
    pairs = [
        (f"{subject} {verb} {thing} .", f"{nouns[subject]} nI* {nouns[thing]} {verbs[verb]} .")
        for subject, verb, thing in product(nouns, verbs, nouns)
    ]
    english, tigrinya = zip(*pairs, *nouns.items(), *verbs.items(), strict=True)
    write_split(folder, "train", [*english, ""], [*tigrinya, "sebI"])
    write_split(folder, "tune", english[::4], tigrinya[::4])
    write_split(folder, "test", [english[4], "", "unheard"], ["", "", ""])
    return [tigrinya[4], "", "unheard"]


def test_the_plan_of_jobs_needs_no_moses(tmp_path, monkeypatch):
    monkeypatch.delenv("MOSES_ROOT", raising=False)
    recipe = {"max_length": 41, "max_phrase_length": 12, "lm_order": 3, "nbest": 43}
    plan = snakemake(
        tmp_path,
        *("--snakefile", ROOT / "Snakefile", "--dry-run", "--printshellcmds", "-c4"),
        corpus="sample",
        seed=47,
        recipes={"paper": recipe | {"tuning_rounds": 9}},
    )
    jobs = Counter(re.findall(r"^(?:local)?rule (\w+):", plan, re.MULTILINE))
    once = "clean number_words symmetrise lmplz build_binary extract phrase_table"
    once += " reordering_table configure tune"
    expected = dict.fromkeys(once.split(), 6)
    expected |= {"mkcls": 12, "mgiza": 12, "filter": 15, "decode": 9, "plain_text": 9}
    del jobs["moses_tuning_curve"]  # planned only if a target draws the curves
    assert {name[6:]: n for name, n in jobs.items() if name.startswith("moses_")} == expected
    assert jobs["tables"] == 1 and "align" not in jobs

    commands = " ".join(plan.split())
    for option in (
        "align/clean 1 41",
        "12 orientation",
        "lmplz --order 3",
        "mgiza -ncpus 1",
        "--rseed 47",
        "--nbest 43 --maximum-iterations 9",
    ):
        assert option in commands


def test_no_job_starts_without_moses(tmp_path, monkeypatch):
    monkeypatch.delenv("MOSES_ROOT", raising=False)
    output = snakemake(tmp_path, "-s", ROOT / "Snakefile", succeeds=False, corpus="sample")
    assert "set MOSES_ROOT and MGIZA_ROOT" in output and "--sdm apptainer" in output
    assert "Traceback" not in output and "TirgumError" not in output
    assert not (tmp_path / "results").exists()


def test_a_recipe_that_moses_cannot_follow_is_refused_without_a_traceback(tmp_path):
    output = snakemake(tmp_path, "-n", succeeds=False, recipes={"paper": {"max_length": 101}})
    assert output.splitlines()[-1].startswith("error: bad configuration: max_length is 101")


def test_filtering_keeps_just_the_phrases_of_the_text(tmp_path):
    long = " ".join("abcdefghijkl")
    kept = [f"{phrase} ||| x ||| 1" for phrase in ("a", long, "1.0", "l", "&#124; \\")]
    dropped = [f"{phrase} ||| a ||| 1" for phrase in ("a c", "1", "l 1.0", "ab")]
    write_split(tmp_path, "test", [long, "", "1.0 &#124; \\"], [])
    (tmp_path / MOSES).mkdir(parents=True)
    for name in ("phrase-table", "reordering-table"):
        table = gzip.compress("\n".join([*dropped, *kept, ""]).encode())
        (tmp_path / MOSES / f"{name}.gz").write_bytes(table)

    # The rule needs only awk, so the check for Moses is left out.
    options = ["--allowed-rules=moses_filter", "--no-hooks", "--notemp"]
    folder = f"{MOSES}/filtered-test-verse"
    snakemake(tmp_path, folder, *options, recipes={"paper": {"max_phrase_length": 12}})
    assert [read_lines(table) for table in (tmp_path / folder).glob("*-table")] == [kept, kept]


@needs_moses
@pytest.mark.parametrize("decoder", ["moses", "moses2"])
def test_a_tiny_corpus_is_learnt(tmp_path, decoder):
    if decoder not in DECODERS:
        pytest.skip(f"this Moses was built without {decoder}")
    expected = write_tiny_corpus(tmp_path)
    snakemake(tmp_path, TRANSLATION, moses={"decoder": decoder})
    assert read_lines(tmp_path / TRANSLATION) == expected
    assert "Nothing to be done" in snakemake(tmp_path, TRANSLATION, moses={"decoder": decoder})


@pytest.mark.parametrize("engine", ["embedded", pytest.param("moses", marks=needs_moses)])
def test_reserved_characters_are_learnt_and_come_back(tmp_path, engine):
    pairs = [
        ("salt | oil [twice] ||| <s> R&D", "ጨው | ዘይቲ [ካዕበት] ||| <s> R&D"),
        ("oil * salt +1 C++", "ዘይቲ * ጨው +1 C++"),
        *{"salt": "ጨው", "oil": "ዘይቲ", "twice": "ካዕበት", "[twice]": "[ካዕበት]"}.items(),
    ]
    english = [ENGLISH.prepare(source) for source, _ in pairs]
    tigrinya = [TIGRINYA.prepare(target) for _, target in pairs]
    for split, times in (("train", 5), ("tune", 1), ("test", 1)):
        write_split(tmp_path, split, english * times, tigrinya * times)
    system = tmp_path / Path(TRANSLATION).parent
    Sides().save(system / "sides.json")
    write_lines(tmp_path / "one.smk", [SNAKEFILE.replace("moses.smk", f"{engine}.smk")])
    targets = [str(Path(TRANSLATION).parent / name) for name in ("tuning.tsv", "model/model.json")]
    recipes = {"paper": {"tuning_rounds": 1}}
    snakemake(tmp_path, TRANSLATION, *targets, "-s", "one.smk", engine=engine, recipes=recipes)

    assert read_lines(tmp_path / TRANSLATION) == tigrinya
    assert read_lines(system / "tuning.tsv")[:2] == ["round\tbleu", "1\t100.00"]
    sources, translations = map(list, zip(*pairs, strict=True))
    assert Translator.load(system / "model").translate(sources) == translations


@needs_moses
def test_a_tuning_set_with_no_match_leaves_the_first_weights(tmp_path):
    write_tiny_corpus(tmp_path)
    write_split(tmp_path, "tune", ["man saw king ."], ["a b c d"])
    assert "weights stay untuned" in snakemake(tmp_path, f"{MOSES}/moses.ini")
    assert read_lines(tmp_path / MOSES / "moses.ini") == read_lines(
        tmp_path / MOSES / "untuned.ini"
    )


@needs_moses
def test_a_corpus_with_no_short_pair_is_refused(tmp_path):
    write_split(tmp_path, "train", ["a " * 61], ["b " * 61])
    output = snakemake(tmp_path, f"{MOSES}/alignment", succeeds=False)
    assert "train.ti: no pair has 1 to 60 tokens a side. Raise max_length." in output


@needs_moses
@needs_classic_moses
def test_a_run_repeats_at_any_core_count(tmp_path, shared):
    english = read_lines(shared / "reference/split/train.en.gz")
    tigrinya = read_lines(shared / "reference/split/train.stem.gz")

    def outputs(cores, seed):
        folder = tmp_path / f"cores{cores}"
        if not folder.exists():
            # Half of the tuning lines are seen in training, so that BLEU is above 0.
            for split, start, end in (("train", 0, 100), ("tune", 95, 105), ("test", 105, 115)):
                write_split(folder, split, english[start:end], tigrinya[start:end])
        recipes = {"paper": {"tuning_rounds": 2, "pop_limit": 50}}
        snakemake(folder, TRANSLATION, f"-c{cores}", seed=seed, recipes=recipes)
        names = [f"{MOSES}/phrase-table.gz", f"{MOSES}/moses.ini", TRANSLATION]
        return [(folder / name).read_bytes() for name in names]

    first = outputs(cores=1, seed=1)
    assert outputs(cores=2, seed=1) == first
    assert outputs(cores=2, seed=2)[1] != first[1]


@needs_moses
def test_the_tables_are_those_of_train_model(tmp_path, shared):
    reference = shared / "reference"
    sides = (reference / f"split/train.{side}.gz" for side in ("en", "base"))
    write_split(tmp_path, "train", *map(read_lines, sides))
    snakemake(tmp_path, f"{MOSES}/align/clean.source")
    write_lines(tmp_path / MOSES / "alignment", read_lines(reference / "moses/base.alignment.gz"))
    names = ["phrase-table", "reordering-table"]
    rules = ["--allowed-rules", "moses_extract", "moses_phrase_table", "moses_reordering_table"]
    snakemake(tmp_path, *(f"{MOSES}/{name}.gz" for name in names), *rules)
    for name in names:
        table = read_lines(tmp_path / MOSES / f"{name}.gz")
        assert len(table) == 1_655_868
        assert set(read_lines(reference / f"moses/base.{name}.sample.gz")) <= set(table)


def whole_run(folder, new_tiny, run_snakemake, *options, **moses):
    """The real Snakefile, with one scheme and one dataset."""
    new_tiny(folder)
    write_lines(folder / "moses.json", [json.dumps({"engine": "moses", "moses": moses})])
    done = run_snakemake(folder, *options, "--configfile", "moses.json")
    assert done.returncode == 0, done.stdout
    scores = read_scores(folder / "results")
    assert scores.query("metric == 'chrf' and unit == 'plain'").value.item() > 20
    assert "moses_mgiza" in (folder / "results/report.html").read_text("utf-8")


def planned(folder, run_snakemake, *options):
    done = run_snakemake(folder, *options, "--dry-run", "--configfile", "moses.json")
    assert done.returncode == 0, done.stdout
    return set(re.findall(r"^(?:local)?rule (\w+):", done.stdout, re.MULTILINE))


@needs_moses
def test_a_finished_run_needs_no_moses_and_still_follows_its_settings(
    tmp_path, new_tiny, run_snakemake, monkeypatch
):
    whole_run(tmp_path, new_tiny, run_snakemake, decoder=DECODERS[0])
    shutil.rmtree(tmp_path / ".snakemake")
    with monkeypatch.context() as patch:
        patch.delenv("MOSES_ROOT")
        patch.delenv("MGIZA_ROOT")
        assert planned(tmp_path, run_snakemake) == set()
        assert planned(tmp_path, run_snakemake, "models") == {"model_from_moses", "models"}
        assert run_snakemake(tmp_path, "models", "--configfile", "moses.json").returncode == 0

    # The curve is made from a folder that is deleted after tuning.
    reseeded = ["--config", "seed=2"]
    assert (
        run_snakemake(tmp_path, "models", *reseeded, "--configfile", "moses.json").returncode == 0
    )
    curve = "results/systems/verse/stem/tuning.tsv"
    assert "moses_tuning_curve" in planned(tmp_path, run_snakemake, curve, *reseeded)


@needs_moses
def test_moses_translates_the_other_way(tmp_path, new_tiny, run_snakemake):
    whole_run(tmp_path, new_tiny, run_snakemake, "--config", "direction=ti-en", decoder=DECODERS[0])
    lines = read_lines(tmp_path / "results/plain/verse/verse-stem.txt")
    assert all(line.isascii() and line[0].isupper() for line in lines)


@needs_image
def test_one_system_runs_in_a_container(tmp_path, new_tiny, run_snakemake, monkeypatch):
    monkeypatch.delenv("MOSES_ROOT", raising=False)
    listing = ["apptainer", "exec", "--no-privs", IMAGE, "ls", "/opt/moses/bin"]
    decoder = "moses" if b"moses" in subprocess.check_output(listing).split() else "moses2"
    options = ["--sdm=apptainer", "--apptainer-args=--no-privs"]
    whole_run(tmp_path, new_tiny, run_snakemake, *options, image=str(IMAGE), decoder=decoder)
    assert planned(tmp_path, run_snakemake, "models") == {"model_from_moses", "models"}
