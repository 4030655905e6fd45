"""The size of each dataset: Tables 3 and 4, and the like for one that the paper lacks."""

from tirgum.report.names import corpus_table_name
from tirgum.report.published import published_counts
from tirgum.report.scores import MAIN_DATASET, SPLITS, WORDS, Scores, segments_of
from tirgum.report.table import Cell, Column, Table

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

    def by_row(metric: str, unit: str, scheme: str = "") -> dict[str, float]:
        counts = {split: scores.value(metric, dataset, unit, scheme, "", split) for split in SPLITS}
        return counts | {"all": sum(counts.values())}

    line_counts = by_row("lines", WORDS)
    # A column's title, its key among the published counts, and our counts.
    counted = [
        (lines, "lines", line_counts),
        ("English", "english", by_row("english_tokens", WORDS)),
        *(
            (scheme, method, by_row("tokens", segments_of(scheme), scheme))
            for scheme, method in scores.methods.items()
        ),
    ]
    columns = [Column("Split")]
    rows: dict[str, list[Cell]] = {row: [label] for row, label in _ROWS.items()}
    for heading, key, counts in counted:
        columns += [Column(heading, 0), Column(f"{heading} (paper)", 0, published=True)]
        for row, count in counts.items():
            rows[row] += [count, published_counts(dataset, row).get(key)]
        mean = None if key == "lines" else counts["all"] / max(1, line_counts["all"])
        means = (mean, published_counts(dataset, "mean").get(key))
        rows["mean"] += [None if value is None else f"{value:.1f}" for value in means]
    note = "English and each scheme of the target are counted in tokens, punctuation included."
    table = Table(corpus_table_name(dataset), title, columns, list(rows.values()), [note])
    return table if dataset in _PAPERS else table.without_published()


def corpus_tables(scores: Scores, verses: bool = True) -> list[Table]:
    return [_sizes(scores, dataset, verses) for dataset in scores.datasets]
