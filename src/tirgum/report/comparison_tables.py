"""The tables that go past the paper: schemes compared on plain text, and the paired tests."""

from collections.abc import Sequence
from itertools import product

from tirgum.report.measures import Measure, cell_of, direction, statistics_note
from tirgum.report.scores import MAIN_DATASET, PLAIN, WORDS, Score, Scores, segments_of
from tirgum.report.significance import RANKING_METRICS
from tirgum.report.table import Cell, Column, Figure, Table

_PER_WORD = [
    Measure("oov_rate", "OOV % of words", 1),
    Measure("perplexity", "Perplexity per word", 1),
    Measure("perplexity_seen", "Perplexity per seen word", 1),
]
_OOV_NOTE = (
    "A token is OOV if the training text lacks it, and a word is if any of its tokens is. "
    "Punctuation counts, and ends of lines do not."
)
_PERPLEXITY_NOTE = (
    "Perplexity per word favours schemes with many OOVs: an unknown word costs one unknown token, "
    "while a segmented one pays for each piece. Perplexity per seen word counts only words of the "
    "training text, the same for every scheme."
)


def _plain_note(scores: Scores) -> str:
    signatures = {row.metric: row.signature for row in scores.rows if row.unit == PLAIN}
    signed = (f"{label}: {signatures[metric]}" for metric, label in RANKING_METRICS.items())
    return (
        "chrF++ and BLEU are sacrebleu's, on plain text: the translation of the source as written, "
        f"against the reference as written. The files are in plain/. {'; '.join(signed)}."
    )


def _note(scores: Scores) -> str:
    return statistics_note(scores, tested=len(scores.methods) > 1)


def _schemes(scores: Scores) -> Table:
    columns = [Column("Scheme"), Column("Method"), Column("Training tokens", 0)]
    columns += [Column("Vocabulary", 0), Column("OOV % of tokens", 1), Column("OOV % of words", 1)]
    for label in RANKING_METRICS.values():
        columns += [Column(label, 2), *[Column(f"{label} seed SD", 2)] * (scores.repeats > 1)]
    rows = []
    for scheme, method in scores.methods.items():
        unit = segments_of(scheme)
        row: list[Cell] = [scheme, method]
        for count in ("tokens", "types"):
            row.append(scores.value(count, MAIN_DATASET, unit, scheme, split="train"))
        for counted in (unit, WORDS):
            row.append(scores.value("oov_rate", MAIN_DATASET, counted, scheme, MAIN_DATASET))
        for metric in RANKING_METRICS:
            found = scores.row(metric, MAIN_DATASET, PLAIN, scheme, MAIN_DATASET)
            row += [cell_of(found), *[found.sd] * (scores.repeats > 1)]
        rows.append(row)
    notes = [f"Systems are trained and tested on the {MAIN_DATASET} dataset. {_OOV_NOTE}"]
    notes += [_plain_note(scores), _note(scores)]
    return Table("schemes", "The schemes, on plain text", columns, rows, notes)


def _on_words(scores: Scores, name: str, title: str, trials: Sequence[tuple[str, str]]) -> Table:
    measures = [(Measure(*each), PLAIN) for each in RANKING_METRICS.items()]
    measures += [(measure, WORDS) for measure in _PER_WORD]
    columns = [Column("Tested on"), Column("Trained on"), Column("Scheme")]
    columns += [measure.column for measure, _ in measures]
    rows = []
    for (dataset, testset), scheme in product(trials, scores.methods):
        found = (scores.row(one.metric, dataset, unit, scheme, testset) for one, unit in measures)
        rows.append([testset, dataset, scheme, *map(cell_of, found)])
    notes = [_plain_note(scores), _OOV_NOTE, _PERPLEXITY_NOTE, _note(scores)]
    return Table(name, title, columns, rows, notes)


def _test_cells(row: Score) -> list[Cell]:
    gain, low, high = row.difference, row.difference_low, row.difference_high
    assert gain is not None and low is not None and high is not None
    return [row.value - gain, Figure(gain, low, high, direction=direction(row)), row.p_adjusted]


def _significance(scores: Scores) -> Table:
    columns = [Column("Tested on"), Column("Trained on"), Column("Scheme"), Column("Scored on")]
    for label in RANKING_METRICS.values():
        columns += [Column(f"{label} baseline", 2), Column(f"{label} gain", 2)]
        columns += [Column(f"{label} p", 3)]
    rows = []
    for (dataset, testset), is_plain, scheme in product(
        scores.trials, (True, False), scores.methods
    ):
        unit = PLAIN if is_plain else segments_of(scheme)
        found = [scores.row(metric, dataset, unit, scheme, testset) for metric in RANKING_METRICS]
        if found[0].baseline:
            tests = [cell for row in found for cell in _test_cells(row)]
            rows.append([testset, dataset, scheme, PLAIN if is_plain else scheme, *tests])
    notes = [
        f"The baseline is {scores.baseline}, trained on the same dataset. On a scheme's own "
        "tokens, it is the unsegmented output, cut by that scheme.",
        f"Only the rows that are scored on {PLAIN} text compare with other systems' scores.",
        "p is that of sacrebleu's paired bootstrap, doubled to count both tails, then adjusted by "
        "Holm's method for the number of schemes. The intervals are not adjusted.",
        _note(scores),
    ]
    return Table("significance", "Each scheme against the baseline", columns, rows, notes)


def comparison_tables(scores: Scores) -> list[Table]:
    """Those of them that the run has rows for."""
    own = [trial for trial in scores.trials if trial[1] in scores.datasets]
    extra = [trial for trial in scores.trials if trial not in own]
    tables = [
        _schemes(scores),
        _on_words(scores, "words", "Every system, on plain text", own),
        _on_words(scores, "extra_tests", "The extra test sets, on plain text", extra),
        _significance(scores),
    ]
    return [table for table in tables if table.rows]
