"""Commands that run the workflow outside a checkout."""

import os
import shutil
import sys
from pathlib import Path

from typer import Context

from tirgum.bundle import ROOT
from tirgum.errors import TirgumError

CONFIG = Path("config.yaml")


def init() -> None:
    """Write a config.yaml with the default settings into this folder.

    Example: tirgum init && tirgum run
    """
    if CONFIG.exists():
        raise TirgumError(f"{CONFIG} is already here, and was left as it is")
    shutil.copyfile(ROOT / CONFIG, CONFIG)


def run(context: Context) -> None:
    """Run the workflow in this folder, with its config.yaml if any. Options go to Snakemake.

    Example: tirgum run --cores 2 --config corpus=sample
    """
    # Options given later win, so the user's --cores replaces this one.
    options = ["--cores", "all", "--snakefile", str(ROOT / "Snakefile"), *context.args]
    os.execv(sys.executable, [sys.executable, "-m", "snakemake", *options])
