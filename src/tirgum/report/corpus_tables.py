"""Tables 3 and 4: the size of each dataset."""

from tirgum.report.published import published_counts
from tirgum.report.scores import SPLITS, WORDS, Scores, segments_of
from tirgum.report.table import Cell, Column, Table

_ROWS = {"train": "Training", "test": "Test", "tune": "Tuning", "all": "All", "mean": "Mean length"}


def _sizes(scores: Scores, number: int, dataset: str, title: str, lines: str) -> Table:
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
        columns += [Column(heading, 0), Column(f"{heading} (paper)", 0)]
        for row, count in counts.items():
            rows[row] += [count, published_counts(dataset, row).get(key)]
        mean = None if key == "lines" else counts["all"] / line_counts["all"]
        means = (mean, published_counts(dataset, "mean").get(key))
        rows["mean"] += [None if value is None else f"{value:.1f}" for value in means]
    note = "English and each scheme of Tigrinya are counted in tokens, punctuation included."
    return Table(f"table{number}", f"Table {number}: {title}", columns, list(rows.values()), [note])


def corpus_tables(scores: Scores) -> list[Table]:
    return [
        _sizes(scores, 3, "verse", "Dataset-1, the verse-aligned corpus", "Verses"),
        _sizes(scores, 4, "sent", "Dataset-2, the sentence-aligned corpus", "Sentences"),
    ]
