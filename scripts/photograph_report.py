"""Take the README's picture of a report: its answer and two plots, and none of the corpus's text.

python scripts/photograph_report.py results/report.html docs/report.png
"""

import io
import shutil
import sys
from pathlib import Path

import typer
from PIL import Image
from playwright.sync_api import sync_playwright

from tirgum.support.files import replacing

MOST_BYTES = 200_000
HIDDEN = """
section:not(#answer, #plots), #plots > :not(.grid), figure:nth-child(2), figure:nth-child(3),
figure:nth-child(4), figure:nth-child(n + 6), figcaption, footer { display: none }
main { padding-bottom: 2rem }
"""


def main(report: Path, picture: Path) -> None:
    chromium = shutil.which("chromium") or sys.exit("error: chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1100, "height": 100}, device_scale_factor=1.5)
        page.goto(report.resolve().as_uri())
        page.add_style_tag(content=HIDDEN)
        shot = Image.open(io.BytesIO(page.screenshot(full_page=True)))
    with replacing(picture) as scratch:
        shot.quantize(256).save(scratch, "png", optimize=True)
        if scratch.stat().st_size > MOST_BYTES:
            sys.exit(f"error: the picture would be over {MOST_BYTES:,} bytes")


if __name__ == "__main__":
    typer.run(main)
