"""Whole systems on the reference split, through each engine's own workflow rules."""

import json
from pathlib import Path

from measuring import SNAKEMAKE, measure, reference_file, show

from tirgum.metrics.ngrams import BLEU
from tirgum.recipes.recipe import SIDES_FILE
from tirgum.recipes.sides import Sides
from tirgum.support.files import read_lines, write_lines

SPLITS = ("train", "tune", "test")
SCHEMES = ("base", "stem")
# Each stage's outputs, in a system's folder.
STAGES = {
    "embedded": {
        "language model": ["lm.arpa"],
        "alignment": ["alignment.txt"],
        "tables": ["model/phrases"],
        "tuning": ["model/model.json"],
        "decoding": ["test-verse.out"],
    },
    "moses": {
        "language model": ["moses/lm.binary"],
        "alignment": ["moses/alignment"],
        "tables": ["moses/phrase-table.gz", "moses/reordering-table.gz"],
        "tuning": ["moses/moses.ini"],
        "decoding": ["test-verse.out"],
    },
}
# The texts are given, so the rules that would make them must not run.
_RULES = {
    "embedded": "language_model align build_model tune decode",
    "moses": " ".join(
        f"moses_{rule}"
        for rule in [
            *("lmplz", "build_binary", "clean", "mkcls", "number_words", "mgiza", "symmetrise"),
            *(
                "extract",
                "phrase_table",
                "reordering_table",
                "filter",
                "configure",
                "tune",
                "decode",
            ),
        ]
    ),
}


def system_folder(folder: Path, engine: str, scheme: str, seed: int = 1) -> Path:
    return folder.resolve() / f"{engine}-{seed}/systems/verse/{scheme}"


def systems(
    folder: Path, engine: str, scheme: str, seed: int = 1, rounds: int | None = None
) -> None:
    """Train, tune and test one system. ENGINE is embedded or moses; SCHEME is base or stem.

    --rounds replaces the recipe's tuning_rounds.
    """
    system = system_folder(folder, engine, scheme, seed)
    results = system.parents[2]
    for split in SPLITS:
        for name, given in ((f"{split}.en", "en"), (f"{scheme}/{split}.ti", scheme)):
            if not (path := results / "data/verse" / name).exists():
                write_lines(path, read_lines(reference_file(f"split/{split}.{given}.gz")))
    Sides().save(system / SIDES_FILE)
    settings = {
        "results": str(results),
        "engine": engine,
        "seed": seed,
        "moses": {"decoder": "moses2"},
        "recipes": {"paper": {"tuning_rounds": rounds} if rounds else {}},
    }
    write_lines(results / "settings.json", [json.dumps(settings)])

    # Compiling is no part of a system's time, as building Moses is none.
    if engine == "embedded":
        measure([*SNAKEMAKE, "compile_kernels", "--configfile", "settings.json"], results)
    rows = {}
    for stage, outputs in STAGES[engine].items():
        command = [*SNAKEMAKE, *(system / output for output in outputs)]
        command += ["--configfile", "settings.json", "--allowed-rules", *_RULES[engine].split()]
        usage = measure(command, results)
        rows[stage] = usage.wall, usage.children_cpu, usage.megabytes
    walls, cpus, peaks = zip(*rows.values(), strict=True)
    rows["all"] = sum(walls), sum(cpus), max(peaks)
    truth = read_lines(reference_file(f"split/test.{scheme}.gz"))
    bleu = BLEU.score(read_lines(system / "test-verse.out"), truth)
    show(
        [f"{engine}, {scheme}, seed {seed}: BLEU {bleu:.2f}", "wall s", "CPU s", "peak MB"],
        ([stage, *(f"{figure:.1f}" for figure in figures)] for stage, figures in rows.items()),
    )
