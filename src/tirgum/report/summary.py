"""What a run prints as it ends."""

from pathlib import Path
from textwrap import fill

from tirgum.report.answer import answer
from tirgum.report.formats import TERMINAL_WIDTH, to_terminal
from tirgum.report.scores import Scores
from tirgum.report.table import read_tables


def summary(scores_file: Path, table_data: Path, tables_folder: Path, report: Path) -> str:
    tables = {table.name: table for table in read_tables(table_data)}
    # Only the paper's metrics, to fit the screen.
    papers = tables["table5"].without(lambda column: column.title in ("chrF++", "METEOR (NLTK)"))
    found = answer(Scores(scores_file))
    sentences = [fill(text, TERMINAL_WIDTH) for text in [found.warning, *found.sentences] if text]
    places = [f"Tables, as TSV, Markdown and LaTeX: {tables_folder}", f"Every score: {scores_file}"]
    if report.exists() and report.stat().st_mtime >= scores_file.stat().st_mtime:
        places.append(f"Report: {report}")
    shown = map(to_terminal, [papers, tables["schemes"]])
    return "\n\n".join([*shown, "\n".join(sentences), "\n".join(places)])
