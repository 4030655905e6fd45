import json
import shlex
import sys
from pathlib import Path

from tirgum.bundle import RESOURCES, ROOT
from tirgum.errors import TirgumError
from tirgum.steps.settings import check_config, code_digest, recipe_settings


configfile: ROOT / "config.yaml"


# Outside the checkout, the working folder's own settings come on top of the defaults.
if Path("config.yaml").exists():

    configfile: "config.yaml"


try:
    check_config(config)
except TirgumError as error:
    sys.exit(f"error: {error}")  # Snakemake would add a traceback

RESULTS = config["results"].rstrip("/")
CORPUS = config["corpora"][config["corpus"]]
RECIPE = recipe_settings(config, config["recipe"])
SCHEMES = config["schemes"]
DATASETS = ["verse", "sent"]  # the paper's Dataset-1 and Dataset-2
EXTRA_TESTS = []  # each is a dataset with only a test split
SPLITS = ["train", "tune", "test"]
LM_SPLIT = "train"  # "lm" where the corpus adds monolingual text to it
TARGET = {key: CORPUS[key] for key in ["language", "transliterate"] if key in CORPUS}
# The test sets of each dataset's systems: its own first.
TESTED_ON = {dataset: [dataset] for dataset in DATASETS} | {"verse": DATASETS + EXTRA_TESTS}
# What follows a scheme's name in the folder of each repeat, and the repeat's seed.
SEEDS = {
    f".seed{config['seed'] + n}" if n else "": config["seed"] + n for n in range(config["repeats"])
}

# The files that stages hand on.
TEXT = RESULTS + "/data/{dataset}/{split}"  # .id, .en and .ti: line-aligned tokens, whole words
SEGMENTER = RESULTS + "/schemes/{scheme}/segmenter.json"
SEGMENTED = RESULTS + "/data/{dataset}/{scheme}/{split}.ti"
UNLABELLED = RESULTS + "/data/unlabelled/{source}.ti"  # a source's tokens, less any held-out text
SYSTEM = RESULTS + "/systems/{dataset}/{scheme}{repeat}"
LANGUAGE_MODEL = SYSTEM + "/lm.arpa"
TRANSLATION = SYSTEM + "/test-{testset}.out"  # of the test split of the dataset `testset`
TUNING = SYSTEM + "/tuning.tsv"  # columns round and bleu: the tuning set, as each round decoded it
LOGS = RESULTS + "/logs"
SYSTEM_LOGS = LOGS + "/systems/{dataset}/{scheme}{repeat}"


wildcard_constraints:
    dataset="|".join(DATASETS + EXTRA_TESTS),
    testset="|".join(DATASETS + EXTRA_TESTS),
    split="|".join([*SPLITS, "lm"]),
    repeat=r"(?:\.seed\d+)?",
    scheme="|".join(SCHEMES),


def fill(pattern, **values):
    """Fill in some of a path's wildcards."""
    return expand(pattern, allow_missing=True, **values)[0]


def seed_of(wildcards):
    return SEEDS[wildcards.repeat]


def as_json(value):
    """A rule parameter that Snakemake will not search for wildcards."""
    return lambda wildcards: json.dumps(value, sort_keys=True)


def step(command):
    """The shell line for a step of tirgum.steps, whose messages reach the log and the terminal."""
    return f"{shlex.quote(sys.executable)} -m tirgum.steps.{command} 2>&1 | tee {{log:q}} >&2"
