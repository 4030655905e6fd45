"""Every relative link in the Markdown files leads to a file, and to a heading if it names one."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[1]
PAGES = sorted(
    page
    for pattern in ["*.md", "docs/*.md", "resources/**/*.md", "results/README.md"]
    for page in ROOT.glob(pattern)
)


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text("utf-8"))


def anchors(page):
    """The headings, as GitHub names them."""
    titles = (
        "".join(part.content for part in inline.children)
        for opening, inline in pairwise(tokens(page))
        if opening.type == "heading_open"
    )
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def broken_links(page):
    for part in (part for token in tokens(page) for part in token.children or []):
        link = part.attrs.get("href") or part.attrs.get("src")
        if not link or (address := urlsplit(link)).scheme:
            continue
        target = page.parent / unquote(address.path) if address.path else page
        anchor = unquote(address.fragment)
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_resolves(page):
    assert list(broken_links(page)) == []


def test_a_missing_file_picture_or_heading_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# Moses' `scores.tsv`\n\n```sh\n# comment\n```\n\n"
        "[a](#moses-scorestsv) [b](page.md#comment) [c](gone.md) ![d](gone.png) `[e](code.md)`\n"
    )
    assert list(broken_links(page)) == ["page.md#comment", "gone.md", "gone.png"]
