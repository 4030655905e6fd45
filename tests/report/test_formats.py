import csv
import html
import shutil
import string
import subprocess

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from tirgum.report.tables.formats import to_markdown, to_terminal, to_tsv, write_table
from tirgum.report.tables.latex import to_latex
from tirgum.report.tables.table import Column, Figure, Table, read_tables, write_tables

AWKWARD = "zI* seber* +e a|b _c_ R&D &amp; {x} <script> [y](z) `q` \\| ~~s~~ $1$ 5% # ^"
TEXTS = st.text(string.punctuation + "a1 ሰ", min_size=1).map(lambda text: " ".join(text.split()))


def table_of(*texts, wraps=False):
    columns = {Column("Text", wraps=wraps): texts, Column("Count", 1): [1234.56] * len(texts)}
    return Table.of("t", "Title", columns, "A note.")


@given(TEXTS)
@example(AWKWARD)
def test_markdown_renders_text_as_it_was(text):
    parser = MarkdownIt().enable(["table", "strikethrough"])
    tokens = parser.parse("\n".join(to_markdown(table_of(text))))
    spans = [token.children for token in tokens if token.type == "inline"]
    assert {part.type for span in spans for part in span} == {"text"}
    rendered = ["".join(part.content for part in span) for span in spans]
    assert rendered == ["Title", "Text", "Count", text, "1,234.6", "A note."]


@given(TEXTS)
@example('"=1+1"')
def test_tsv_keeps_text_in_its_cell(text):
    _, (cell, number) = csv.reader(to_tsv(table_of(text)), csv.excel_tab)
    assert cell in (text, "'" + text)
    assert number == "1234.6"


@pytest.mark.parametrize("text", ["=1+1", "+u sebIr", "-1+A1", "@SUM(A1)", "\t=1", '="a"'])
def test_no_tsv_cell_is_a_formula(text):
    _, (cell, _) = csv.reader(to_tsv(table_of(text)), csv.excel_tab)
    assert cell == "'" + text.strip()


def test_latex_escapes():
    assert (
        r"{*}a {[}b] \& \_ \{\} \textbar{} \textless{}s\textgreater{} \textbackslash{}input "
        r"-{}- é (U+1372) & 1,234.6 \\"
    ) in to_latex(table_of(r"*a [b] & _ {} | <s> \input -- é ፲"))


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
@pytest.mark.parametrize("wraps", [False, True])
def test_pdflatex_compiles(tmp_path, wraps):
    latin = " ".join(map(chr, range(0xA1, 0x100)))
    texts = [AWKWARD, "[1]", "*", string.punctuation, latin, "ሰላም ‘’“”–— \x07", "↑1 ↓2 ±3"]
    write_table(tmp_path, table_of(*texts, wraps=wraps).labelled("synthetic"))
    command = ["pdflatex", "-interaction=batchmode", "-halt-on-error", "t.tex"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    assert (tmp_path / "t.pdf").stat().st_size


@pytest.mark.parametrize("render", [to_tsv, to_markdown, to_latex, to_terminal])
@pytest.mark.parametrize("data", ["real", "synthetic", "leaking"])
def test_synthetic_and_leaking_figures_say_so(render, data):
    text = "".join(render(table_of("a").labelled(data)))
    assert {label for label in ("synthetic", "leaking") if label in text} == {data} - {"real"}


@pytest.mark.parametrize("text", ["=1+1", "<script>"])
def test_text_stays_text_in_every_place_and_format(text):
    table = Table.of("t", text, {Column(text): [text]}, text)
    assert not any(line.startswith("=") for line in to_tsv(table))
    page = MarkdownIt().enable("table").render("\n".join(to_markdown(table)))
    assert page.count(html.escape(text)) == 4
    typeset = text.replace("<", r"\textless{}").replace(">", r"\textgreater{}")
    assert "".join(to_latex(table)).count(typeset) == 4


FIGURES = Table.of(
    "t",
    "Title",
    {
        Column("BLEU", 2): [Figure(12.971, 12.2, 13.8), Figure(11.78, 11, 12.5, 0.1, 0.002, -1)],
        Column("Paper", 1, published=True): [15.6, None],
    },
)


def test_a_figure_is_one_cell_for_people_and_plain_numbers_for_programs():
    assert FIGURES.texts() == [["12.97 ±0.80", "15.6"], ["↓11.78 ±0.75", ""]]
    assert r"$\downarrow$11.78 $\pm$0.75 &  \\" in to_latex(FIGURES)
    assert list(csv.reader(to_tsv(FIGURES), csv.excel_tab)) == [
        ["BLEU", "Paper", "BLEU low", "BLEU high", "BLEU sd", "BLEU p"],
        ["12.97", "15.6", "12.20", "13.80", "", ""],
        ["11.78", "", "11.00", "12.50", "0.10", "0.002"],
    ]


def test_tables_are_handed_on_whole(tmp_path):
    tables = [FIGURES.labelled("leaking"), table_of(AWKWARD, "ሰላም", wraps=True)]
    write_tables(tmp_path / "tables.json", tables)
    for table, read in zip(tables, read_tables(tmp_path / "tables.json"), strict=True):
        assert (read.rows, read.notes, read.data) == (table.rows, list(table.notes), table.data)
        assert list(map(vars, read.columns)) == list(map(vars, table.columns))
