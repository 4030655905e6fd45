import shlex
import sys
from contextlib import contextmanager
from pathlib import Path

from tirgum.bundle import RESOURCES, ROOT
from tirgum.config import DEFAULTS
from tirgum.config.files import check_config_files, laid_over, read_config, retyped
from tirgum.errors import TirgumError
from tirgum.provenance.planning import Planner, files_in
from tirgum.workflow import arguments
from tirgum.workflow.paths import fill
from tirgum.workflow.plan import Plan, content_digest
from tirgum.workflow.run_lock import RunLock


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


configfile: DEFAULTS


if Path("config.yaml").exists():

    configfile: "config.yaml"


# Snakemake skips the lines above for a module that is given a config.
config = laid_over(read_config(), retyped(config, workflow.config_settings.config))

with refusing_faults():
    PLAN = Plan(config)

PATHS, SCHEMES, RECIPE = PLAN.paths, PLAN.schemes, PLAN.recipe
LANGUAGES, SOURCE, TARGET = PLAN.languages, PLAN.source, PLAN.target
LOGS, SYSTEM_LOGS = PATHS.logs, PATHS.system_logs
CONDA = str(ROOT / "workflow/envs/shell.yaml")  # for a rule's `conda:`
PYTHON = shlex.quote(sys.executable).replace("{", "{{").replace("}", "}}")

RUN_LOCK = RunLock(PLAN.config.results)
PLANNER = Planner(PLAN.config.results, RUN_LOCK.path, workflow.is_main_process)
PLANNER.machine_paths.append(PYTHON)


wildcard_constraints:
    dataset="|".join(PLAN.test_sets),
    testset="|".join(PLAN.test_sets),
    split="train|tune|test|lm",
    repeat=r"(?:\.seed\d+)?",
    scheme="|".join(PLAN.config.segmenters),
    language="|".join(language.suffix for language in LANGUAGES),
    side=r"(?:\.[\w-]+)?",


def seed_of(wildcards):
    return PLAN.seeds[wildcards.repeat]


def provenance(name):
    """The input that makes NAME run again when its settings, inputs or code change."""
    return lambda wildcards: PLANNER.signal(name, getattr(rules, name), wildcards)


def job_of(name, computed=lambda wildcards: {}, /, tidies=(), **given):
    """The parameter `job` of NAME: its step's arguments, and its outputs' records.

    In the folders `tidies`, the job removes the results that it neither reads nor writes. Snakemake
    calls a function that takes `input` again once the inputs are made.
    """
    PLANNER.arguments[name] = computed, given
    return lambda wildcards, input: PLANNER.job(name, getattr(rules, name), wildcards, tidies)


def outside(paths):
    """Inputs that no rule makes. Their contents count, and their times do not."""
    return [ancient(str(path)) for path in paths]


def step(function, package="tirgum.steps."):
    """The shell line for MODULE:FUNCTION, whose messages reach the log and the terminal."""
    line = f"{PYTHON} -m tirgum.steps {package}{function} {{threads}} <<<{{params.job[whole]:q}}"
    return f"{line} 2>&1 | tee {{log:q}} >&2"


def study_entry(wildcards):
    """Checked only when the study is asked for, so that no other target needs PyTorch."""
    with refusing_faults():
        return SCHEMES.study_entry(PLAN.config.study, wildcards.run)
