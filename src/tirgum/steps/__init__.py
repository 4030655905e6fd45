"""The workflow's steps, one module a stage. Each also runs alone: `python -m tirgum.steps.NAME`."""

import gc
import logging
import sys

import typer

from tirgum.errors import TirgumError


def new_app(description: str | None) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback(help=description)(lambda: None)
    return app


def run(app: typer.Typer) -> None:
    """Run a command, with progress on standard error and no traceback for a user's fault."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("tirgum").setLevel(logging.INFO)
    # Steps make millions of strings and few cycles, so frequent collection only costs time.
    gc.set_threshold(200_000)
    try:
        app()
    except TirgumError as error:
        sys.exit(f"error: {error}")
    except OSError as error:
        sys.exit(
            f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}"
        )
    except MemoryError:
        sys.exit("error: out of memory")
    finally:
        gc.freeze()  # and the last collection, at exit, is skipped
