"""The `tirgum` command. Each subcommand imports what it needs when it runs, to start quickly."""

import signal

import typer

from tirgum.cli import engine, score, text, train, workflow
from tirgum.support.command import as_command

app = typer.Typer(
    help="Statistical machine translation between English and Tigrinya, or any other pair.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
_PASSES_OPTIONS_ON = {"allow_extra_args": True, "ignore_unknown_options": True}
for command in (
    workflow.init,
    workflow.run,
    text.transliterate,
    text.segment,
    text.desegment,
    train.train,
    engine.decode,
    engine.translate,
    engine.export,
    score.score,
):
    app.command(
        # Left to itself, the list of commands cuts each summary to one line.
        short_help=(command.__doc__ or "").partition("\n")[0],
        context_settings=_PASSES_OPTIONS_ON if command is workflow.run else None,
    )(command)


def main() -> None:
    # End quietly when a pipe's reader does, as in `tirgum ... | head`.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    with as_command():
        app()
