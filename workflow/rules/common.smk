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
SPLITS = ["train", "tune", "test"]

# The files that stages hand on.
TEXT = RESULTS + "/data/{dataset}/{split}"  # .id, .en and .ti: line-aligned tokens, whole words
SEGMENTER = RESULTS + "/schemes/{scheme}/segmenter.json"
SEGMENTED = RESULTS + "/data/{dataset}/{scheme}/{split}.ti"
SYSTEM = RESULTS + "/systems/{dataset}/{scheme}"
LANGUAGE_MODEL = SYSTEM + "/lm.arpa"
TRANSLATION = SYSTEM + "/test-{testset}.out"  # of the test split of the dataset `testset`
LOGS = RESULTS + "/logs"


wildcard_constraints:
    dataset="|".join(DATASETS),
    testset="|".join(DATASETS),
    split="|".join(SPLITS),
    scheme="|".join(SCHEMES),


def fill(pattern, **values):
    """Fill in some of a path's wildcards."""
    return expand(pattern, allow_missing=True, **values)[0]


def as_json(value):
    """A rule parameter that Snakemake will not search for wildcards."""
    return lambda wildcards: json.dumps(value, sort_keys=True)


def step(command):
    """The shell line for a step of tirgum.steps, whose messages reach the log and the terminal."""
    return f"{shlex.quote(sys.executable)} -m tirgum.steps.{command} 2>&1 | tee {{log:q}} >&2"
