"""Cross-validate segmenters on labelled words, and make the segmentation paper's tables."""

import json
import logging
import time
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from tirgum.errors import errors_at
from tirgum.files import read_lines, write_lines
from tirgum.segment.folds import Fold, make_folds
from tirgum.segment.labels import read_labels
from tirgum.segment.segmenter import spelling_of
from tirgum.steps import new_app, run
from tirgum.steps.options import DEFAULT_TARGET, EntryOption, TargetOption
from tirgum.text.target import Target

app = new_app(__doc__)
log = logging.getLogger("tirgum.steps.study")


def _read_folds(path: Path, count: int, seed: int, target: Target) -> list[Fold]:
    labels = read_labels(path, spelling_of({"target": asdict(target)}))
    with errors_at(path):
        return make_folds(labels, count, seed)


@app.command()
def guess(
    labels: Path,
    out: Path,
    texts: Annotated[list[Path] | None, typer.Argument()] = None,
    *,
    settings: EntryOption,
    folds: int = 10,
    seed: int = 1,
    percent: Annotated[int, typer.Option(help="Of each fold's training words.")] = 100,
    target: TargetOption = DEFAULT_TARGET,
) -> None:
    """Write each word as cut by the fold that held it out. Some methods learn from TEXTS."""
    from tirgum.segment.study.cross_validate import cross_validate
    from tirgum.segment.study.published import sample_words

    guesses = cross_validate(
        json.loads(settings),
        _read_folds(labels, folds, seed, target),
        percent=percent,
        extra_words=sample_words(),
        lines=[line for text in texts or [] for line in read_lines(text)],
        target=target,
    )
    write_lines(out, map(str, guesses))
    log.info("%s: %d words in %.0f CPU seconds", out, len(guesses), time.process_time())


@app.command()
def tables(
    labels: Path,
    guesses: Annotated[Path, typer.Argument(help="The folder with each run's guesses.")],
    out_dir: Path,
    settings: Annotated[str, typer.Option(help="All the settings of `study`, as JSON.")],
    target: TargetOption = DEFAULT_TARGET,
) -> None:
    """Score the guesses, and write the tables and the learning curve."""
    from tirgum.report.formats import write_table
    from tirgum.report.study_curve import curve_table, plot_curve
    from tirgum.report.study_tables import study_tables
    from tirgum.segment.study.plan import all_runs
    from tirgum.segment.study.results import read_result

    study = json.loads(settings)
    folds = _read_folds(labels, study["folds"], study["seed"], target)
    runs = all_runs(study).values()
    results = {each: read_result(guesses / f"{each.name}.txt", folds) for each in runs}
    curve = curve_table(study, results)
    for table in [*study_tables(study, folds, results), curve]:
        write_table(out_dir, table)
    plot_curve(out_dir, curve)
    log.info("The study's tables are in %s", out_dir)


if __name__ == "__main__":
    run(app)
