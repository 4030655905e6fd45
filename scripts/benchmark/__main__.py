"""Time Tirgum beside Moses. Run on an idle machine: python scripts/benchmark PART FOLDER

It needs TIRGUM_SHARED, and MOSES_ROOT and MGIZA_ROOT for the parts that run Moses. All parts share
FOLDER: `decoding` uses the models of `systems`, `commands` the results of `workflow`, and
`ablation` and `translating` the first seed of `best`.
"""

from bench_ablation import ablation
from bench_best import best
from bench_commands import commands, translating
from bench_decoding import decoding
from bench_scale import scale
from bench_systems import systems
from bench_ter import ter
from bench_workflow import workflow

from tirgum.steps import new_app, run

app = new_app(__doc__)
for part in (systems, decoding, ter, workflow, scale, commands, best, ablation, translating):
    app.command()(part)
run(app)
