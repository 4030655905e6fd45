"""Drawing a plot, and saving the numbers behind it."""

from pathlib import Path

from matplotlib.ticker import MaxNLocator

from tirgum.report.plots.curves import Plot
from tirgum.report.plots.figures import saved_figure, series_style
from tirgum.report.terms import REAL
from tirgum.support.tsv import write_tsv

_SIZE = (4.6, 3.3)  # inches: legible in a paper's column, and on a phone
_LEGEND_CHARACTERS = 56  # in a row, with each entry's marker counted as eight


def _draw(plot: Plot, stem: Path, warning: str) -> None:
    schemes = list(dict.fromkeys(curve.scheme for curve in plot.curves))
    with saved_figure(stem, _SIZE) as figure:
        axes = figure.subplots()
        keys = {}
        for scheme, points, _ in plot.curves:
            style = series_style(schemes.index(scheme))
            (keys[scheme],) = axes.plot(list(points), list(points.values()), **style)
        axes.set(xlabel=plot.x_label, ylabel=plot.y_label)
        axes.set_title(warning, loc="right", fontsize="medium")
        axes.yaxis.set_major_formatter("{x:,.10g}")
        if plot.groups:
            axes.set_xticks(range(len(plot.groups)), plot.groups)
        else:
            axes.xaxis.set_major_locator(
                MaxNLocator(6, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1)
            )
            axes.xaxis.set_major_formatter("{x:,.0f}")
        columns = max(1, _LEGEND_CHARACTERS // (8 + max(map(len, schemes))))
        figure.legend(keys.values(), schemes, loc="outside lower center", ncols=columns)


def save_plot(plot: Plot, stem: Path, data: str) -> None:
    """Write STEM.svg, .pdf and .tsv. Each says so if `data` is synthetic or leaking."""
    _draw(plot, stem, "" if data == REAL else f"{data} data")
    rows = (
        [scheme, seed, plot.groups[x] if plot.groups else str(x), f"{y:.8g}", data]
        for scheme, points, seed in plot.curves
        for x, y in points.items()
    )
    columns = ["Scheme", "Seed", plot.x_label, plot.y_label, "Data"]
    write_tsv(stem.with_name(f"{stem.name}.tsv"), columns, rows)
