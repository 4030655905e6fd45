"""The size of each dataset: Tables 3 and 4, and the like for one that the paper lacks."""

from typing import Any

import pandas as pd

from tirgum.report.scores import Scores
from tirgum.report.tables.names import corpus_table_name
from tirgum.report.tables.published import published_counts
from tirgum.report.tables.table import Column, Table
from tirgum.report.terms import MAIN_DATASET
from tirgum.text.language_names import english_name

_ROWS = {"train": "Training", "test": "Test", "tune": "Tuning", "all": "All", "mean": "Mean length"}
# A dataset's title, and what it calls a line.
_PAPERS = {
    "verse": ("Table 3: Dataset-1, the verse-aligned corpus", "Verses"),
    "sent": ("Table 4: Dataset-2, the sentence-aligned corpus", "Sentences"),
}


def _sizes(scores: Scores, dataset: str, verses: bool) -> Table:
    title, lines = _PAPERS.get(dataset, (f"The {dataset} dataset", "Lines"))
    if not verses and dataset == MAIN_DATASET:
        title, lines = "Table 3: Dataset-1, the whole corpus", "Lines"

    rows = scores.frame[
        (scores.frame.dataset == dataset) & scores.frame.metric.isin(["lines", "tokens"])
    ]
    # A language that a scheme applies to is counted under each scheme, and any other once.
    rows = rows[(rows.scheme != "") == rows.language.isin(scores.segmented)]
    counts = rows.pivot_table("value", "split", ["language", "scheme"], sort=False)
    counts.loc["all"] = counts.sum()
    counts.loc["mean"] = counts.loc["all"] / max(1, counts.loc["all", ("", "")])
    published = pd.DataFrame([published_counts(dataset, row) for row in _ROWS], list(_ROWS))

    def cells(figures: pd.Series) -> list[Any]:
        *whole, mean = figures.reindex(list(_ROWS))
        return [*whole, None if pd.isna(mean) else f"{mean:.1f}"]

    columns = {Column("Split"): list(_ROWS.values())}
    for language, scheme in rows[["language", "scheme"]].drop_duplicates().itertuples(index=False):
        name, own = english_name(language) if language else lines, counts[language, scheme]
        heading = f"{name} {scheme}" if scores.segmented[1:] and scheme else scheme or name
        key = scores.methods.get(scheme) or (name.lower() if language else "lines")
        theirs = published.get(key if language != "en" or not scheme else "", pd.Series())
        columns[Column(heading, 0)] = cells(own if language else own.drop("mean"))
        columns[Column(f"{heading} (paper)", 0, published=True)] = cells(theirs)
    cut = " and ".join(map(english_name, scores.segmented))
    note = f"Text is counted in tokens, punctuation included. Each scheme's column is of the {cut}."
    table = Table.of(corpus_table_name(dataset), title, columns, note)
    return table if dataset in _PAPERS else table.without_published()


def corpus_tables(scores: Scores, verses: bool = True) -> list[Table]:
    return [_sizes(scores, dataset, verses) for dataset in scores.datasets]
