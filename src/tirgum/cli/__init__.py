"""The `tirgum` command. Each subcommand imports what it needs when it runs, to start quickly."""

import signal

from tirgum.cli import engine, score, text, workflow
from tirgum.steps import new_app, run

app = new_app("English to Tigrinya statistical machine translation.")
app.command()(workflow.init)
app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})(
    workflow.run
)
for command in (
    text.transliterate,
    text.segment,
    text.desegment,
    engine.train,
    engine.decode,
    engine.translate,
    engine.export,
    score.score,
):
    app.command()(command)


def main() -> None:
    # End quietly when a pipe's reader does, as in `tirgum ... | head`.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    run(app)
