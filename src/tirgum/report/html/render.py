"""Filling in the page's template, with everything that it needs inside it."""

from base64 import b64encode
from pathlib import Path
from typing import Any, NamedTuple

import jinja2

from tirgum.report.html.assets import ASSETS
from tirgum.report.tables.table import Figure, cell_text
from tirgum.support.files import read_lines, write_lines


class Picture(NamedTuple):
    svg: Path
    title: str
    caption: str


def read_picture(svg: Path, caption: Path) -> Picture:
    """A caption's first line is its title. Plots named tuning-DATASET share one caption."""
    title, *text = read_lines(caption)
    part = svg.stem.removeprefix(caption.stem).lstrip("-")
    return Picture(svg, f"{title}: {part}" if part else title, " ".join(text).strip())


def write_page(path: Path, **contents: Any) -> None:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ASSETS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    templates.filters["base64"] = lambda file: b64encode(file.read_bytes()).decode()
    templates.tests["figure"] = lambda cell: isinstance(cell, Figure)
    templates.globals |= {"assets": ASSETS, "cell_text": cell_text}
    write_lines(path, [templates.get_template("page.html.jinja").render(contents)])
