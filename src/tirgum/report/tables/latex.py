"""A table as a document that pdflatex compiles with LaTeX's required packages alone."""

import re

from tirgum.report.tables.table import Column, Table

_ESCAPES = (
    {character: "\\" + character for character in "#$%&_{}"}
    # Braces keep these from joining the `\\` before them, or a neighbour in a ligature.
    | {character: "{" + character + "}" for character in "*["}
    | {character: character + "{}" for character in "-'"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "|": r"\textbar{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        '"': r'\texttt{"}',
        "`": r"\`{}",
        "±": r"$\pm$",
        "↑": r"$\uparrow$",
        "↓": r"$\downarrow$",
    }
)
_SPECIAL = re.compile(r"[#$%&_{}*\[\\^~|<>\"`]|-(?=-)|'(?=')|[^ -~‘’“”–—À-ÏÑ-ÖÙ-Ýß-ïñ-öù-ý]")


def _escape(text: str) -> str:
    """pdflatex has no Ge'ez font, so a character that it cannot set shows as its code point."""
    return _SPECIAL.sub(lambda match: _ESCAPES.get(match[0], f"(U+{ord(match[0]):04X})"), text)


def _alignment(column: Column) -> str:
    if column.wraps:
        return r">{\raggedright\arraybackslash}p{0.7\linewidth}"
    return "l" if column.decimals is None else "r"


def _row(cells: list[str]) -> str:
    return " & ".join(map(_escape, cells)) + r" \\"


def to_latex(table: Table) -> list[str]:
    layout = "".join(map(_alignment, table.columns))
    head = [r"\hline", _row([column.title for column in table.columns]), r"\hline"]
    body = [*map(_row, table.texts()), r"\hline"]
    if any(column.wraps for column in table.columns):
        grid = [rf"\begin{{longtable}}{{{layout}}}", *head, r"\endhead", *body, r"\end{longtable}"]
    else:
        grid = [
            r"\noindent\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
            *[rf"\begin{{tabular}}{{{layout}}}", *head, *body, r"\end{tabular}}"],
        ]
    return [
        r"\documentclass{article}",
        r"\usepackage[a4paper,landscape,margin=15mm]{geometry}",
        r"\usepackage{array,graphicx,longtable}",
        r"\pagestyle{empty}",
        r"\begin{document}",
        rf"\subsection*{{{_escape(table.title)}}}",
        *grid,
        *(rf"\par\medskip\noindent {_escape(note)}" for note in table.notes),
        r"\end{document}",
    ]
