"""Commands that run the workflow outside a checkout."""

import os
import sys
from argparse import ArgumentParser
from pathlib import Path

from typer import Context

from tirgum.bundle import ROOT
from tirgum.config import DEFAULTS
from tirgum.errors import TirgumError
from tirgum.support.caches import cache_home
from tirgum.support.files import replacing

CONFIG = Path("config.yaml")


def init() -> None:
    """Write config.yaml, with the default settings, and the shipped configs/ into this folder.

    Example: tirgum init && tirgum run --configfile configs/demo.yaml
    """
    if CONFIG.exists():
        raise TirgumError(f"{CONFIG} is already here, and was left as it is")
    # config.yaml is last, so that a failure before it does not bar another try.
    files = {path.relative_to(ROOT): path for path in ROOT.glob("configs/*.yaml")}
    for path, shipped in (files | {CONFIG: DEFAULTS}).items():
        if not path.exists():
            with replacing(path) as scratch:
                scratch.write_bytes(shipped.read_bytes())
    print(
        f"Wrote {CONFIG} and configs/. Next, one of:\n"
        "  tirgum run --configfile configs/demo.yaml   # a synthetic sample, with no download\n"
        "  tirgum run                                  # the Bible"
    )


def _config_files(options: list[str]) -> list[str]:
    """Those among Snakemake's options, where one flag may name several, or use `=`."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--configfile", "--configfiles", nargs="*", action="extend", default=[])
    return list(parser.parse_known_args(options)[0].configfile)


def run(context: Context) -> None:
    """Run the workflow in this folder, with its config.yaml if any. Options go to Snakemake.

    Example: tirgum run --cores 2 --config corpus=sample
    """
    from tirgum.config.files import check_config_files

    # Snakemake reads these before the workflow can, and names no file when one is at fault.
    check_config_files(_config_files(context.args))
    # Options given later win, so the user's --cores replaces this one.
    options = ["--cores", "all", "--snakefile", str(ROOT / "Snakefile"), *context.args]
    os.environ["XDG_CACHE_HOME"] = str(cache_home())  # Snakemake stops if it cannot write there
    os.execv(sys.executable, [sys.executable, "-m", "snakemake", *options])
