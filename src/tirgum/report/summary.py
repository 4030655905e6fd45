"""What a run prints as it ends."""

from pathlib import Path

from tirgum.report.formats import to_terminal
from tirgum.report.scores import Scores
from tirgum.report.system_tables import system_tables


def summary(scores_file: Path, tables_folder: Path) -> str:
    scores = Scores(scores_file)
    main = [table for table in system_tables(scores) if table.name in ("table5", "words")]
    return "\n\n".join(
        [
            *(to_terminal(table.labelled(scores.synthetic)) for table in main),
            f"All tables, as TSV, Markdown and LaTeX: {tables_folder}\nEvery score: {scores_file}",
        ]
    )
