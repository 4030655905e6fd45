"""Time Tirgum beside Moses. Run on an idle machine: python scripts/benchmark PART FOLDER

It needs TIRGUM_SHARED, and MOSES_ROOT and MGIZA_ROOT for the parts that run Moses. All parts share
FOLDER: `decoding` uses the models of `systems`, `commands` the results of `workflow`, and
`ablation` and `translating` the first seed of `best`.
"""

import typer
from bench_ablation import ablation
from bench_best import best
from bench_commands import commands, translating
from bench_decoding import decoding
from bench_scale import scale
from bench_systems import systems
from bench_ter import ter
from bench_workflow import workflow

from tirgum.support.command import as_command

app = typer.Typer(help=__doc__, add_completion=False, pretty_exceptions_enable=False)
for part in (systems, decoding, ter, workflow, scale, commands, best, ablation, translating):
    app.command()(part)
with as_command():
    app()
