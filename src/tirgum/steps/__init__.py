"""The workflow's steps, one module a stage. Each also runs alone: `python -m tirgum.steps.NAME`."""

import gc
import logging
import os
import signal
import sys
from threading import Timer

import typer

from tirgum.errors import TirgumError
from tirgum.provenance.job import recorded_job

_SECONDS_TO_TIDY = 2


def new_app(description: str | None) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback(help=description)(lambda: None)
    return app


def _interrupt(*_: object) -> None:
    """Let the command remove its scratch files, but do not wait for threads at long work."""
    deadline = Timer(_SECONDS_TO_TIDY, os._exit, [128 + signal.SIGINT])
    deadline.daemon = True
    deadline.start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    raise KeyboardInterrupt


def _run_to_end(app: typer.Typer) -> None:
    try:
        app()
    except SystemExit as end:  # which is how Typer ends, even after success
        if end.code:
            raise


def run(app: typer.Typer) -> None:
    """Run a command, with progress on standard error and no traceback for a user's fault."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("tirgum").setLevel(logging.INFO)
    # Steps make millions of strings and few cycles, so frequent collection only costs time.
    gc.set_threshold(200_000)
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, _interrupt)
    try:
        with recorded_job():
            _run_to_end(app)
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
