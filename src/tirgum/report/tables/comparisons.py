"""The tables that go past the paper: schemes compared on plain text, and the paired tests."""

import pandas as pd

from tirgum.report.scores import Scores
from tirgum.report.scores.significance import RANKING_METRICS
from tirgum.report.tables.measures import (
    Measure,
    cells_of,
    direction,
    in_language,
    statistics_note,
    system_columns,
)
from tirgum.report.tables.systems import own_units
from tirgum.report.tables.table import Column, Figure, Table
from tirgum.report.terms import MAIN_DATASET, PLAIN, WORDS, segments_of, unit_name

_PERPLEXITIES = [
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
    signatures = scores.frame[scores.frame.unit == PLAIN].groupby("metric").signature.first()
    signed = (f"{label}: {signatures[metric]}" for metric, label in RANKING_METRICS.items())
    return (
        "chrF++ and BLEU are sacrebleu's, on plain text: the translation of the source as written, "
        f"against the reference as written. The files are in plain/. {'; '.join(signed)}."
    )


def _note(scores: Scores) -> str:
    return statistics_note(scores, tested=len(scores.methods) > 1)


def _schemes(scores: Scores) -> Table:
    trials = scores.main_trials
    segments = trials.assign(unit=trials.scheme.map(segments_of))
    training = segments.assign(testset="", split="train")
    columns = {Column("Scheme"): trials.scheme, Column("Method"): trials.scheme.map(scores.methods)}
    for language in scores.segmented:
        for measure, keys in (
            (Measure("tokens", "Training tokens", 0), training),
            (Measure("types", "Vocabulary", 0), training),
            (Measure("oov_rate", "OOV % of tokens", 1), segments),
            (Measure("oov_rate", "OOV % of words", 1), trials.assign(unit=WORDS)),
        ):
            column = Column(in_language(measure.title, language, scores), measure.decimals)
            columns[column] = scores.of(keys, metric=measure.metric, language=language).value
    for metric, label in RANKING_METRICS.items():
        rows = scores.of(trials, metric=metric, unit=PLAIN)
        columns[Column(label, 2)] = cells_of(rows)
        columns |= {Column(f"{label} seed SD", 2): rows.sd} if scores.repeats > 1 else {}
    basis = f"Systems are trained and tested on the {MAIN_DATASET} dataset. {_OOV_NOTE}"
    notes = basis, _plain_note(scores), _note(scores)
    return Table.of("schemes", "The schemes, on plain text", columns, *notes)


def _on_words(scores: Scores, name: str, title: str, trials: pd.DataFrame) -> Table:
    columns = system_columns(trials, "testset", "dataset", "scheme")
    for metric, label in RANKING_METRICS.items():
        columns[Column(label, 2)] = cells_of(scores.of(trials, metric=metric, unit=PLAIN))
    for language in scores.segmented:
        rows = scores.of(trials, metric="oov_rate", unit=WORDS, language=language)
        columns[Column(in_language("OOV % of words", language, scores), 1)] = rows.value
    notes = [_plain_note(scores), _OOV_NOTE]
    if scores.frame.metric.eq("perplexity").any():
        notes.append(_PERPLEXITY_NOTE)
        for measure in _PERPLEXITIES:
            columns[measure.column] = scores.of(trials, metric=measure.metric, unit=WORDS).value
    return Table.of(name, title, columns, *notes, _note(scores))


def _significance(scores: Scores) -> Table:
    both = pd.concat([scores.trials.assign(unit=PLAIN), own_units(scores, scores.trials)])
    keys = scores.trials[["dataset", "testset"]].drop_duplicates().merge(both)
    keys = keys[scores.of(keys, metric="bleu").baseline != ""]
    columns = system_columns(keys, "testset", "dataset", "scheme")
    columns[Column("Scored on")] = keys.unit.map(unit_name)
    for metric, label in RANKING_METRICS.items():
        rows = scores.of(keys, metric=metric)
        columns[Column(f"{label} baseline", 2)] = rows.value - rows.difference
        columns[Column(f"{label} gain", 2)] = [
            Figure(
                row.difference, row.difference_low, row.difference_high, direction=direction(row)
            )
            for row in rows.itertuples()
        ]
        columns[Column(f"{label} p", 3)] = rows.p_adjusted
    notes = [
        f"The baseline is {scores.baseline}, trained on the same dataset. On a scheme's own "
        "tokens, it is the unsegmented output, cut by that scheme.",
        f"Only the rows that are scored on {PLAIN} text compare with other systems' scores.",
        "p is that of sacrebleu's paired bootstrap, doubled to count both tails, then adjusted by "
        "Holm's method for the number of schemes. The intervals are not adjusted.",
        _note(scores),
    ]
    return Table.of("significance", "Each scheme against the baseline", columns, *notes)


def comparison_tables(scores: Scores) -> list[Table]:
    """Those of them that the run has rows for."""
    is_own = scores.trials.testset.isin(scores.datasets)
    tables = [
        _schemes(scores),
        _on_words(scores, "words", "Every system, on plain text", scores.trials[is_own]),
        _on_words(
            scores, "extra_tests", "The extra test sets, on plain text", scores.trials[~is_own]
        ),
        _significance(scores),
    ]
    return [table for table in tables if table.rows]
