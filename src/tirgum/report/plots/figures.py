"""Plots for a paper: one look, safe for colour-blind readers, and the same bytes on every run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib.style
from matplotlib.figure import Figure

from tirgum.support.files import replacing

# Paul Tol's "muted" nine, the most distinct first. Markers repeat what colour says, for print.
_COLOURS = [
    "#332288",
    "#cc6677",
    "#117733",
    "#88ccee",
    "#882255",
    "#ddcc77",
    "#44aa99",
    "#aa4499",
    "#999933",
]
_MARKERS = "os^DvPX*<h"  # one more than the colours, so that a pair repeats only after ninety
_STYLE = {
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 9,
    "grid.color": "#e4e4e4",
    "legend.frameon": False,
    "lines.linewidth": 1.3,
    "lines.markersize": 4,
    "pdf.fonttype": 42,  # publishers refuse Type 3 fonts
    "svg.hashsalt": "tirgum",  # ids are otherwise random
    "text.parse_math": False,  # a user's $ is a dollar sign
}
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}


def series_style(number: int) -> dict[str, Any]:
    """The colour and marker of a plot's series, counted from 0, as arguments to `Axes.plot`."""
    return {"color": _COLOURS[number % len(_COLOURS)], "marker": _MARKERS[number % len(_MARKERS)]}


@contextmanager
def saved_figure(stem: Path, size: tuple[float, float] = (5.5, 3.4)) -> Iterator[Figure]:
    """Yield a figure to draw on, `size` in inches, then write it as STEM.svg and STEM.pdf.

    Tick labels are not read as mathematics either, so give a log axis a plain formatter.
    """
    with matplotlib.style.context(["default", _STYLE]):  # whatever the user's matplotlibrc says
        figure = Figure(figsize=size, layout="constrained")
        yield figure
        for suffix, metadata in _UNDATED.items():
            with replacing(stem.with_name(f"{stem.name}.{suffix}")) as scratch:
                figure.savefig(scratch, format=suffix, metadata=metadata)
