"""Tables 5 to 8."""

from typing import Any

import pandas as pd

from tirgum.report.scores import Scores
from tirgum.report.tables.measures import (
    QUALITY,
    Measure,
    cells_of,
    in_language,
    statistics_note,
    system_columns,
)
from tirgum.report.tables.published import published_system
from tirgum.report.tables.table import Column, Table
from tirgum.report.terms import MAIN_DATASET, WORDS, segments_of, unit_name

_OOVS = [
    Measure("lm_tokens", "Test tokens", 0, 0),
    Measure("oov", "OOV", 0, 0),
    Measure("oov_percent", "OOV %", 1, 1),
]
_PERPLEXITY = Measure("perplexity", "Perplexity", 1, 0)

_PAPERS_WAY = (
    "These are scored in the paper's way: on tokens, in Latin letters if the corpus is "
    "transliterated. That gives far higher figures than plain text does, so they do not compare "
    "with other systems' published scores."
)
_SAME_UNIT = (
    "Only rows with the same test set that are scored on the same scheme's tokens compare: "
    "shorter tokens are easier to match. TER is better when lower."
)
_WITH_ENDS = (
    "As in the paper, test tokens and their OOV % include one end-of-sentence for each line."
)
_PER_TOKEN = (
    "Perplexity includes OOVs. It is per token of the row's scheme, so it does not compare across "
    "schemes that cut the target."
)
_REPEATED_ROW = (
    "The paper's figures for System-3 here repeat the last row of its Table 5, "
    "which is a different model (System-6)."
)


def _scored(scores: Scores) -> pd.DataFrame:
    """Each system on each test set, in every unit of tokens that it was scored in."""
    return scores.frame.loc[scores.frame.metric == "ter", ["dataset", "testset", "scheme", "unit"]]


def _in_segments(trials: pd.DataFrame) -> pd.DataFrame:
    return trials.assign(unit=trials.scheme.map(segments_of))


def own_units(scores: Scores, trials: pd.DataFrame) -> pd.DataFrame:
    """Each with the unit that its system writes: its scheme's segments, or else whole words."""
    found = _in_segments(trials).merge(_scored(scores), how="left", indicator="has")
    return found.assign(unit=found.unit.where(found.has == "both", WORDS)).drop(columns="has")


def _with_recut(scores: Scores, trials: pd.DataFrame) -> pd.DataFrame:
    """The baseline of the main trial is followed by its rows in the other schemes' segments."""
    scored = scores.main_trials.merge(_scored(scores))
    recut = scored[(scored.unit != WORDS) & (scored.unit != scored.scheme.map(segments_of))]
    return trials.merge(pd.concat([own_units(scores, trials), recut]))


def _beside_paper(
    scores: Scores, keys: pd.DataFrame, measures: list[tuple[str, Measure]]
) -> dict[Column, Any]:
    """Each measure comes with its language."""
    cut_by, methods = keys.unit.map(unit_name), scores.methods.get
    papers = pd.DataFrame(
        map(
            published_system,
            keys.dataset,
            keys.testset,
            keys.scheme.map(methods),
            cut_by.map(methods),
        ),
        range(len(keys)),
        ["name", *dict.fromkeys(measure.metric for _, measure in measures)],
    )
    columns = {Column("System", published=True): papers["name"]}
    columns |= system_columns(keys, "dataset", "scheme") | {Column("Scored on"): cut_by}
    for language, measure in measures:
        columns[measure.column] = cells_of(
            scores.of(keys, metric=measure.metric, language=language)
        )
        if measure.published_decimals is not None:
            heading = f"{measure.title} (paper)"
            columns[Column(heading, measure.published_decimals, published=True)] = papers[
                measure.metric
            ]
    return columns


def _quality(scores: Scores, number: int, subject: str, keys: pd.DataFrame, *notes: str) -> Table:
    columns = _beside_paper(scores, keys, [(scores.target, measure) for measure in QUALITY])
    marks = statistics_note(scores, tested=len(scores.methods) > 1)
    title = f"Table {number}: Translation scores, {subject}"
    return Table.of(f"table{number}", title, columns, _PAPERS_WAY, _SAME_UNIT, marks, *notes)


def _fit(scores: Scores, number: int, subject: str, trials: pd.DataFrame) -> Table:
    """Only a recipe with one n-gram model has a perplexity."""
    languages = dict.fromkeys([*scores.segmented, scores.target])
    measures = [(language, measure) for language in languages for measure in _OOVS]
    has_model = bool(scores.frame.metric.eq("perplexity").any())
    measures += [(scores.target, _PERPLEXITY)] * has_model
    named = [(at, one._replace(title=in_language(one.title, at, scores))) for at, one in measures]
    title = f"Table {number}: OOV{' and perplexity' * has_model}, {subject}"
    columns = _beside_paper(scores, _in_segments(trials), named)
    return Table.of(f"table{number}", title, columns, _WITH_ENDS, *[_PER_TOKEN] * has_model)


def system_tables(scores: Scores, paper: bool = True) -> list[Table]:
    """Tables 7 and 8 need the sentence dataset. `paper` is whether its figures are shown."""
    trials, on_own = scores.trials, "each system on its own dataset's test set"
    own = trials[trials.dataset == trials.testset]
    tables = [_quality(scores, 5, on_own, _with_recut(scores, own)), _fit(scores, 6, on_own, own)]
    if "sent" in scores.datasets:
        crossed = trials[(trials.dataset == MAIN_DATASET) & (trials.testset == "sent")]
        repeated = [_REPEATED_ROW] if paper and "crf" in scores.methods.values() else []
        on_sent = "verse systems on the sentence test set"
        tables.append(_quality(scores, 7, on_sent, own_units(scores, crossed), *repeated))
        tables.append(_fit(scores, 8, on_sent, crossed))
    return tables if paper else [table.without_published() for table in tables]
