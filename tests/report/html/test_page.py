"""The rules, and the page as a real browser shows it."""

import hashlib
import re
import shutil
import sys
from contextlib import contextmanager

import pytest
import yaml
from playwright.sync_api import sync_playwright

from tirgum.bundle import ROOT
from tirgum.config.settings import Config
from tirgum.support.files import read_lines
from tirgum.text.transliterate import HOMOPHONES, LETTERS, MARKS


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if not chromium:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@contextmanager
def opened(browser, path):
    """The page, which must log no error and ask for nothing outside itself."""
    with browser.new_context(offline=True) as context:
        page, faults, asked = context.new_page(), [], []
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("request", lambda request: asked.append(request.url))
        page.goto(path.as_uri())
        yield page
        assert faults == []
        assert [url for url in asked if not url.startswith(("data:", "file:"))] == []
        assert len([url for url in asked if url.startswith("file:")]) == 1


@pytest.fixture
def page(browser, large):
    with opened(browser, large.page) as page:
        yield page


def texts(page, selector):
    return page.locator(selector).all_text_contents()


def found(page, query):
    page.fill("#search", query)
    return texts(page, ".line h3")


def test_it_opens_with_the_warning_and_the_answer(page):
    opening = page.inner_text("main")
    assert re.match(r"Leaking data\..*\s+.*\s+On plain text, base leads with 20\.00 chrF", opening)
    assert "1.00 ahead of stem, which is not significant" in page.inner_text("h1")
    chrf = page.locator(".ranking").first
    assert chrf.locator("tbody th").all_text_contents()[:3] == ["base", "stem", "morph"]
    assert chrf.locator(".significant").count() == 7
    assert texts(page, "#table-table5 td")[1:] == ["12.50 ±0.50", "15.6"]
    assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 7


def test_users_text_stays_text(page, large):
    assert found(page, "</script>") == [large.markup]
    assert texts(page, ".line dd")[0].replace(" ", "") == large.markup.replace(" ", "")
    assert texts(page, ".line dd")[1].replace(" ", "") == f"ሰላም{large.markup}".replace(" ", "")
    page.select_option("#script", "latin")
    assert texts(page, ".line dd")[1].startswith("selamI < / {script} >")
    for name in ("table5", "sources", "alignment", "passages"):
        assert large.markup in texts(page, f"#table-{name} td")
    assert page.evaluate("[window.ran, document.scripts.length]") == [None, 2]


def test_every_geez_letter_comes_from_the_embedded_font(page):
    letters = "".join([*LETTERS, *MARKS, *map(chr, HOMOPHONES), "፩፲፻"])
    page.locator("#lines dd").first.evaluate("(line, text) => line.textContent = text", letters)
    page.evaluate("document.body.offsetWidth && document.fonts.ready")
    tools = page.context.new_cdp_session(page)
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    tools.send("CSS.enable")
    node = tools.send("DOM.querySelector", {"nodeId": root, "selector": "#lines dd"})
    (font,) = tools.send("CSS.getPlatformFontsForNode", node)["fonts"]
    assert (font["isCustomFont"], font["glyphCount"]) == (True, len(letters))


def test_search_finds_either_script_and_homophones(page):
    for query in ("ጸሓይ", "ፀሓይ", "ፀ\u200bሓይ ፅቡቕ", "እያ።", "xeHayI", " SUN  is", "good.", "gen 1:1"):
        assert found(page, query) == ["GEN 1:1"], query
    assert found(page, "tera") == ["GEN 1:2"]
    assert set(texts(page, ".line .found")) == {"ተራ"}
    assert found(page, "Tera") == ["GEN 1:3"]
    assert found(page, ".*") == []
    assert page.inner_text("#count") == "No line matches."


def test_differences_are_marked_in_either_script(page):
    found(page, "GEN 1:2")
    reference, perfect, other = (page.locator(".line dd").nth(row) for row in (1, 2, 3))
    assert (reference.inner_text(), other.inner_text()) == ("ተራ (ሓደ)", "(ሓደ) ተራ ማይ")
    assert perfect.locator("mark, .moved").count() == 0
    assert (texts(other, "mark"), texts(other, ".moved")) == (["ማይ"], ["ተራ"])
    page.select_option("#script", "latin")
    assert texts(other, "mark") == ["mayI"]
    page.select_option("#against", label="verse/stem")
    assert (texts(other, "mark, .moved"), texts(perfect, ".moved")) == ([], ["tera"])
    page.select_option("#against", label="Nothing")
    assert texts(page, ".line mark, .line .moved") == []


def test_each_test_set_has_all_its_systems(page):
    assert texts(page, "#test option") == ["verse", "sent", "news"]
    assert len(texts(page, "#systems label")) == 9
    page.select_option("#test", label="news")
    page.get_by_label("verse/base", exact=True).uncheck()
    names = texts(page.locator(".line").first, "dt")
    assert (names[:3], names[-1], len(names)) == (
        ["English", "Reference", "verse/stem"],
        "sent/stem7",
        19,
    )


def test_the_keyboard_reaches_the_last_page(page):
    page.locator("#systems input").last.focus()
    for key in ("Tab", "Tab", "Enter", "Enter", "Enter"):
        page.keyboard.press(key)
    assert page.inner_text("#count") == "21–25 of 25"
    assert texts(page.locator(".line").last, "dd")[-1] == ""
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    assert page.inner_text("#count") == "11–20 of 25"


def test_nothing_is_wider_than_a_phone(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_the_record_of_the_run(page, large):
    assert texts(page, "#table-alignment td") == ["joined", large.markup, "2"]
    assert texts(page, "#table-trace td") == ["dropped", "it is empty", "", "3"]
    digests = [hashlib.sha256(path.read_bytes()).hexdigest() for path in large.folder.glob("*.tsv")]
    assert set(texts(page, "#table-sources td:nth-child(4)")) == set(digests)
    assert "1, 2" in texts(page, "#table-seeds td")
    rule, job, seconds = texts(page, "#table-jobs td")
    assert (rule, job) == ("plots", "plots")
    assert float(seconds) > 0
    shown = yaml.safe_load(page.text_content("#config"))
    assert list(shown["segmenters"]) == shown["schemes"]
    Config.of(shown)


def test_one_scheme_in_another_language(browser, small):
    with opened(browser, small.page) as page:
        assert page.inner_text("h1") == "On plain text, base scores 20.00 chrF++."
        assert page.locator(".warning, .axis, #script, #table-passages").count() == 0
        assert found(page, "hAUS") == ["own:1"]
        assert texts(page, ".line dd[lang=de]") == ['Das " Haus ".'] * 2


def test_no_path_of_this_machine_is_in_a_shared_file(large):
    for path in [large.page, *large.results.glob("plots/*")]:
        for private in (large.folder.parent, ROOT, sys.prefix):
            assert str(private).encode() not in path.read_bytes(), path


def test_plots_are_saved_for_papers_with_their_warning(large):
    plots = large.results / "plots"
    assert len(list(plots.glob("*.pdf"))) == 7
    assert all(b"leaking data" in path.read_bytes() for path in plots.glob("*.svg"))
    assert read_lines(plots / "tuning-sent.tsv")[2:5] == [
        "base\t1\t2\t11\tleaking",
        "base\t2\t1\t10.5\tleaking",
        "base\t2\t2\t17\tleaking",
    ]


def test_a_second_run_does_nothing(small):
    assert "Nothing to be done" in small.snakemake()


def test_snakemakes_own_report_works_offline(browser, small):
    small.snakemake("--report", "snakemake.html")
    with opened(browser, small.folder / "snakemake.html") as page:
        page.get_by_text("This run compares the schemes base").wait_for()
        assert {"Plots", "Summary"} <= set(page.evaluate("Object.keys(categories)"))
        captions = page.evaluate("Object.values(results).map(result => result.caption)")
        assert any("Vocabulary growth" in caption for caption in captions)
