"""What a run prints as it ends."""

from pathlib import Path
from textwrap import fill

from tirgum.corpus.trace import DOUBTED
from tirgum.report.answer import answer
from tirgum.report.scores import Scores
from tirgum.report.tables.formats import TERMINAL_WIDTH, to_terminal
from tirgum.report.tables.table import read_tables
from tirgum.support.tsv import read_tsv


def _cleaning(trace: Path) -> list[str]:
    doubted = read_tsv(trace).loc[lambda rows: rows.action == DOUBTED].id.nunique()
    warning = f"Test rows that look wrong, and were scored as they are: {doubted:,}; see {trace}"
    return [warning] if doubted else []


def summary(
    scores_file: Path, table_data: Path, tables_folder: Path, trace: Path, report: Path | None
) -> str:
    """`report` is None if this run did not make it. The trace may then be of another run too."""
    tables = {table.name: table for table in read_tables(table_data)}
    # Only the paper's metrics, to fit the screen.
    papers = tables["table5"].without(lambda column: column.title in ("chrF++", "METEOR (NLTK)"))
    found = answer(Scores(scores_file))
    sentences = [found.warning, *found.sentences, *(_cleaning(trace) if report else [])]
    places = [f"Tables, as TSV, Markdown and LaTeX: {tables_folder}", f"Every score: {scores_file}"]
    places += [f"Report: {report}"] if report else []
    shown = map(to_terminal, [papers, tables["schemes"]])
    said = "\n".join(
        fill(text, TERMINAL_WIDTH, break_long_words=False) for text in sentences if text
    )
    return "\n\n".join([*shown, said, "\n".join(places)])
