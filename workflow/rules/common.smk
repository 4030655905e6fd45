import json
import shlex
import sys
from contextlib import contextmanager
from pathlib import Path

from tirgum.bundle import RESOURCES, ROOT
from tirgum.corpus.plan import KINDS, data_label, full_corpus
from tirgum.errors import TirgumError
from tirgum.provenance.job import ON_STDIN
from tirgum.provenance.planning import Planner
from tirgum.steps.config_files import check_config_files
from tirgum.steps.run_lock import RunLock
from tirgum.steps.settings import check_config, default_config, laid_over, recipe_settings, retyped


@contextmanager
def refusing_faults():
    """Stop on a user's fault with its message alone, where Snakemake would add a traceback."""
    try:
        yield
    except TirgumError as error:
        sys.exit(f"error: {error}")


if not workflow.modifier.skip_configfile:
    with refusing_faults():
        check_config_files(["config.yaml", *workflow.config_settings.configfiles])


configfile: ROOT / "config.yaml"


# Outside the checkout, the working folder's own settings come on top of the defaults.
if Path("config.yaml").exists():

    configfile: "config.yaml"


# Snakemake skips the lines above for a module that is given a config.
config = laid_over(default_config(), retyped(config, workflow.config_settings.config))

with refusing_faults():
    check_config(config)

RESULTS = config["results"].rstrip("/")
CORPUS = full_corpus(config["corpora"][config["corpus"]])
RECIPE = recipe_settings(config, config["recipe"])
SCHEMES = config["schemes"]
# verse and sent are the paper's Dataset-1 and Dataset-2.
DATASETS = [kind for kind in KINDS if kind == "verse" or kind in config["datasets"]]
EXTRA_TESTS = list(CORPUS["extra_tests"])  # each is a dataset with only a test split
SPLITS = ["train", "tune", "test"]
LM_SPLIT = "lm" if CORPUS["monolingual"] else "train"  # lm is train plus the monolingual text
TARGET = {key: CORPUS[key] for key in ["language", "transliterate"]}
DATA_LABEL = data_label(CORPUS)
# The test sets of each dataset's systems: its own first.
TESTED_ON = {
    dataset: {"verse": DATASETS, "sent": ["sent"], "pieces": ["pieces", "verse"]}[dataset]
    + EXTRA_TESTS
    for dataset in DATASETS
}
# What follows a scheme's name in the folder of each repeat, and the repeat's seed.
SEEDS = {
    f".seed{config['seed'] + n}" if n else "": config["seed"] + n for n in range(config["repeats"])
}

# The files that stages hand on.
TEXT = f"{RESULTS}/data/{{dataset}}/{{split}}"  # .id, .en and .ti: line-aligned tokens, whole words
DOWNLOAD = f"{RESULTS}/downloads/{{source}}/{{file}}"
SEGMENTER = f"{RESULTS}/schemes/{{scheme}}/segmenter.json"
SEGMENTED = f"{RESULTS}/data/{{dataset}}/{{scheme}}/{{split}}.ti"
UNLABELLED = f"{RESULTS}/data/unlabelled/{{source}}.ti"  # a source's tokens, less any held-out text
SYSTEM = f"{RESULTS}/systems/{{dataset}}/{{scheme}}{{repeat}}"
LANGUAGE_MODEL = f"{SYSTEM}/lm.arpa"
TRANSLATION = f"{SYSTEM}/test-{{testset}}.out"  # of the test split of the dataset `testset`
PLAIN_SOURCE = f"{RESULTS}/plain/{{testset}}/source.txt"  # the test set as it was written
PLAIN_REFERENCE = f"{RESULTS}/plain/{{testset}}/reference.txt"
PLAIN = f"{RESULTS}/plain/{{testset}}/{{dataset}}-{{scheme}}{{repeat}}.txt"  # and its translation
TUNING = f"{SYSTEM}/tuning.tsv"  # columns round and bleu: the tuning set, as each round decoded it
ALIGNMENT_RECORD = f"{RESULTS}/corpus/alignment.tsv"  # verses joined, moved or dropped
TRACE = f"{RESULTS}/corpus/trace.tsv"  # every line of any source that was dropped or changed
LOGS = f"{RESULTS}/logs"
SYSTEM_LOGS = f"{LOGS}/systems/{{dataset}}/{{scheme}}{{repeat}}"

CONDA = str(ROOT / "workflow/envs/shell.yaml")  # for a rule's `conda:`
PYTHON = shlex.quote(sys.executable).replace("{", "{{").replace("}", "}}")

RUN_LOCK = RunLock(RESULTS)
PLANNER = Planner(RESULTS, RUN_LOCK.path, workflow.is_main_process)
PLANNER.machine_paths.append(PYTHON)


wildcard_constraints:
    dataset="|".join(DATASETS + EXTRA_TESTS),
    testset="|".join(DATASETS + EXTRA_TESTS),
    split="|".join([*SPLITS, "lm"]),
    repeat=r"(?:\.seed\d+)?",
    scheme="|".join(config["segmenters"]),


def fill(pattern, **values):
    """Fill in some of a path's wildcards."""
    return expand(pattern, allow_missing=True, **values)[0]


def seed_of(wildcards):
    return SEEDS[wildcards.repeat]


def as_json(value):
    """A rule parameter that Snakemake will not search for wildcards."""
    return lambda wildcards: json.dumps(value, sort_keys=True)


def provenance(name):
    """The input of the rule NAME that makes it rerun when its settings, inputs or code change."""
    return lambda wildcards: PLANNER.signal(name, getattr(rules, name), wildcards)


def job_of(name, tidies=()):
    """The parameter `job` of the rule NAME, from which it writes its outputs' records.

    In the folders `tidies`, it removes the results that it neither reads nor writes. Snakemake calls
    a function that takes `input` again once the inputs are made.
    """
    return lambda wildcards, input: PLANNER.job(name, getattr(rules, name), wildcards, tidies)


def outside(paths):
    """Inputs that no rule makes. Their contents count, and their times do not."""
    return [ancient(str(path)) for path in paths]


def downloads_of(sources):
    return [fill(DOWNLOAD, source=one.name, file=one.file_name) for one in sources if one.url]


def download_options(wildcards, input):
    return [f"--download={path}" for path in input.downloads]


def step(command, recorded=True):
    """The shell line for a step of tirgum.steps, whose messages reach the log and the terminal."""
    line = f"{PYTHON} -m tirgum.steps.{command}"
    if recorded:
        line = f"{ON_STDIN}=1 {line} <<<{{params.job[whole]:q}}"
    return f"{line} 2>&1 | tee {{log:q}} >&2"
