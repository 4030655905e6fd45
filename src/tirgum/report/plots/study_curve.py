"""How the taggers gain from more labelled words."""

from pathlib import Path

from tirgum.report.plots.figures import saved_figure, series_style
from tirgum.report.tables.table import Table


def plot_curve(folder: Path, table: Table) -> None:
    segmenter, words, *measures = table.columns
    with saved_figure(folder / table.name, size=(7, 2.6)) as figure:
        panels = figure.subplots(1, len(measures))
        for panel, measure in zip(panels, measures, strict=True):
            for number, (name, rows) in enumerate(table.frame.groupby(segmenter, sort=False)):
                panel.plot(rows[words], rows[measure], label=name, **series_style(number))
            panel.set(title=f"{measure.title} (%)", xlabel=words.title, xlim=(0, None))
        if table.rows:
            panels[0].legend(loc="lower right")
