"""How the taggers gain from more labelled words."""

from collections.abc import Mapping
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from statistics import mean
from typing import Any

from tirgum.report.figures import saved_figure, series_style
from tirgum.report.table import Cell, Column, Table
from tirgum.segment.study.cross_validate import training_share
from tirgum.segment.study.plan import TAGGERS, Run, curve_runs
from tirgum.segment.study.results import Result

_MEASURES = ("Tag F1", "Boundary F1", "Whole words")


def curve_table(study: Mapping[str, Any], results: Mapping[Run, Result]) -> Table:
    tags = study["tags"][0]

    def row(run: Run) -> list[Cell]:
        result = results[run]
        words = mean(len(training_share(fold, run.percent)) for fold in result.folds)
        cuts = result.boundary_scores()
        return [TAGGERS[run.segmenter], words, result.tag_scores(tags).f1, cuts.f1, cuts.accuracy]

    return Table(
        "learning-curve",
        f"Learning curve, under {tags}",
        [Column("Segmenter"), Column("Labelled words", 0), *(Column(m, 2) for m in _MEASURES)],
        list(map(row, curve_runs(study))),
        ["Every point is tested on all the folds. A network's words include its validation set."],
    )


def plot_curve(folder: Path, table: Table) -> None:
    with saved_figure(folder / table.name, size=(7, 2.6)) as figure:
        panels = figure.subplots(1, len(_MEASURES))
        for number, (name, rows) in enumerate(groupby(table.rows, itemgetter(0))):
            _, words, *measures = zip(*rows, strict=True)
            for panel, scores in zip(panels, measures, strict=True):
                panel.plot(words, scores, label=name, **series_style(number))
        for panel, measure in zip(panels, _MEASURES, strict=True):
            panel.set(title=f"{measure} (%)", xlabel="Labelled words", xlim=(0, None))
        if table.rows:
            panels[0].legend(loc="lower right")
