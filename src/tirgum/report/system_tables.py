"""Tables 5 to 8."""

from collections.abc import Sequence
from typing import NamedTuple

from tirgum.report.measures import QUALITY, Measure, cell_of, statistics_note
from tirgum.report.published import published_system
from tirgum.report.scores import MAIN_DATASET, UNSEGMENTED, Scores, segments_of
from tirgum.report.table import Cell, Column, Table


class _Trial(NamedTuple):
    """A system, on one test set, scored on the segments of the scheme `cut_by`."""

    dataset: str
    testset: str
    scheme: str
    cut_by: str


_LANGUAGE_MODEL = [
    Measure("lm_tokens", "Test tokens", 0, 0),
    Measure("oov", "OOV", 0, 0),
    Measure("oov_percent", "OOV %", 1, 1),
    Measure("perplexity", "Perplexity", 1, 0),
]

_PAPERS_WAY = (
    "These are scored in the paper's way: on tokens, in Latin letters if the corpus is "
    "transliterated. That gives far higher figures than plain text does, so they do not compare "
    "with other systems' published scores."
)
_SAME_UNIT = (
    "Only rows with the same test set that are scored on the same scheme's tokens compare: "
    "shorter tokens are easier to match. TER is better when lower."
)
_WITH_OOVS = (
    "As in the paper, test tokens and their OOV % include one end-of-sentence for each line, and "
    "perplexity includes OOVs. Both are per token of the row's scheme, so "
    "perplexity does not compare across schemes."
)
_REPEATED_ROW = (
    "The paper's figures for System-3 here repeat the last row of its Table 5, "
    "which is a different model (System-6)."
)


def _trials(scores: Scores, dataset: str, testset: str, recut: bool = False) -> list[_Trial]:
    """Each scheme's system. With `recut`, the first unsegmented one also in the others' units."""
    whole = [scheme for scheme, method in scores.methods.items() if method == UNSEGMENTED]
    trials = []
    for scheme in scores.methods:
        units = [scheme]
        if recut and [scheme] == whole[:1]:
            units += [other for other in scores.methods if other not in whole]
        trials += [_Trial(dataset, testset, scheme, unit) for unit in units]
    return trials


def _beside_paper(
    scores: Scores,
    number: int,
    title: str,
    trials: Sequence[_Trial],
    measures: Sequence[Measure],
    *notes: str,
) -> Table:
    columns = [Column("System", published=True)]
    columns += [Column("Trained on"), Column("Scheme"), Column("Scored on")]
    for measure in measures:
        columns.append(measure.column)
        if measure.published_decimals is not None:
            heading = f"{measure.title} (paper)"
            columns.append(Column(heading, measure.published_decimals, published=True))
    rows = []
    for dataset, testset, scheme, cut_by in trials:
        paper = published_system(dataset, testset, scores.methods[scheme], scores.methods[cut_by])
        row: list[Cell] = [paper.get("name"), dataset, scheme, cut_by]
        for measure in measures:
            found = scores.row(measure.metric, dataset, segments_of(cut_by), scheme, testset)
            row.append(cell_of(found))
            if measure.published_decimals is not None:
                row.append(paper.get(measure.metric))
        rows.append(row)
    return Table(f"table{number}", f"Table {number}: {title}", columns, rows, notes)


def system_tables(scores: Scores, paper: bool = True) -> list[Table]:
    """Tables 7 and 8 need the sentence dataset. `paper` is whether its figures will be shown."""
    others = [name for name in scores.datasets if name != MAIN_DATASET]
    rest = [trial for name in others for trial in _trials(scores, name, name)]
    own = _trials(scores, MAIN_DATASET, MAIN_DATASET) + rest
    recut = _trials(scores, MAIN_DATASET, MAIN_DATASET, recut=True) + rest
    methods = set(scores.methods.values())
    notes = [_PAPERS_WAY, _SAME_UNIT, statistics_note(scores, tested=methods > {UNSEGMENTED})]
    on_own = "each system on its own dataset's test set"
    quality, fit = "Translation scores, ", "OOV and perplexity, "
    tables = [
        _beside_paper(scores, 5, quality + on_own, recut, QUALITY, *notes),
        _beside_paper(scores, 6, fit + on_own, own, _LANGUAGE_MODEL, _WITH_OOVS),
    ]
    if "sent" in others:
        crossed = _trials(scores, MAIN_DATASET, "sent")
        repeated = [_REPEATED_ROW] if paper and "crf" in methods else []
        on_sent = "verse systems on the sentence test set"
        tables += [
            _beside_paper(scores, 7, quality + on_sent, crossed, QUALITY, *notes, *repeated),
            _beside_paper(scores, 8, fit + on_sent, crossed, _LANGUAGE_MODEL, _WITH_OOVS),
        ]
    return tables
