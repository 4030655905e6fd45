"""Tables 5 to 8, and the table of every system scored on whole words."""

from collections.abc import Sequence
from typing import NamedTuple

from tirgum.report.published import published_system
from tirgum.report.scores import UNSEGMENTED, WORDS, Scores, segments_of
from tirgum.report.table import Cell, Column, Table


class _Measure(NamedTuple):
    metric: str
    title: str
    decimals: int = 2
    published_decimals: int | None = None  # None if the paper does not give it


class _Trial(NamedTuple):
    """A system, on one test set, scored on the segments of the scheme `cut_by`."""

    dataset: str
    testset: str
    scheme: str
    cut_by: str


_QUALITY = [
    _Measure("bleu", "BLEU", 2, 1),
    _Measure("meteor", "METEOR", 2, 1),
    _Measure("ter", "TER", 2, 1),
    _Measure("chrf", "chrF++"),
    _Measure("meteor_nltk", "METEOR (NLTK)"),
]
_LANGUAGE_MODEL = [
    _Measure("lm_tokens", "Test tokens", 0, 0),
    _Measure("oov", "OOV", 0, 0),
    _Measure("oov_percent", "OOV %", 1, 1),
    _Measure("perplexity", "Perplexity", 1, 0),
]
_PER_WORD = [
    _Measure("oov_percent", "OOV %", 1),
    _Measure("perplexity", "Perplexity per word", 1),
    _Measure("perplexity_seen", "Perplexity per seen word", 1),
]

_SAME_UNIT = (
    "Only rows with the same test set that are scored on the same scheme's tokens compare: "
    "shorter tokens are easier to match."
)
_WITH_OOVS = (
    "Tokens include one end-of-sentence for each line, and perplexity includes OOVs. "
    "Both are per token of the row's scheme, so perplexity does not compare across schemes."
)
_REPEATED_ROW = (
    "The paper's figures for System-3 here repeat the last row of its Table 5, "
    "which is a different model (System-6)."
)
_WORD_NOTES = [
    "Outputs are joined into words, so all rows with the same test set share one reference.",
    "OOV % counts words with any unknown token. Perplexity per word favours schemes with many: "
    "an unknown word costs one unknown token, while a segmented one pays for each piece. "
    "Perplexity per seen word counts only words of the training text, the same for every scheme.",
]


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
    measures: Sequence[_Measure],
    *notes: str,
) -> Table:
    columns = [Column("System"), Column("Trained on"), Column("Scheme"), Column("Scored on")]
    for measure in measures:
        columns.append(Column(measure.title, measure.decimals))
        if measure.published_decimals is not None:
            columns.append(Column(f"{measure.title} (paper)", measure.published_decimals))
    rows = []
    for dataset, testset, scheme, cut_by in trials:
        paper = published_system(dataset, testset, scores.methods[scheme], scores.methods[cut_by])
        row: list[Cell] = [paper.get("name"), dataset, scheme, cut_by]
        for measure in measures:
            row.append(scores.value(measure.metric, dataset, segments_of(cut_by), scheme, testset))
            if measure.published_decimals is not None:
                row.append(paper.get(measure.metric))
        rows.append(row)
    return Table(f"table{number}", f"Table {number}: {title}", columns, rows, notes)


def _words(scores: Scores) -> Table:
    measures = _QUALITY + _PER_WORD
    columns = [Column("Tested on"), Column("Trained on"), Column("Scheme")]
    columns += [Column(measure.title, measure.decimals) for measure in measures]
    rows: list[list[Cell]] = [
        [
            *(testset, dataset, scheme),
            *(scores.value(each.metric, dataset, WORDS, scheme, testset) for each in measures),
        ]
        for dataset, testset in (("verse", "verse"), ("verse", "sent"), ("sent", "sent"))
        for scheme in scores.methods
    ]
    return Table("words", "Every system, scored on whole words", columns, rows, _WORD_NOTES)


def system_tables(scores: Scores) -> list[Table]:
    sent = _trials(scores, "sent", "sent")
    own = _trials(scores, "verse", "verse") + sent
    recut = _trials(scores, "verse", "verse", recut=True) + sent
    crossed = _trials(scores, "verse", "sent")
    repeated = [_REPEATED_ROW] if "crf" in scores.methods.values() else []
    on_own = "each system on its own dataset's test set"
    on_sent = "verse systems on the sentence test set"
    quality, fit = "Translation scores, ", "OOV and perplexity, "
    return [
        _beside_paper(scores, 5, quality + on_own, recut, _QUALITY, _SAME_UNIT),
        _beside_paper(scores, 6, fit + on_own, own, _LANGUAGE_MODEL, _WITH_OOVS),
        _beside_paper(scores, 7, quality + on_sent, crossed, _QUALITY, _SAME_UNIT, *repeated),
        _beside_paper(scores, 8, fit + on_sent, crossed, _LANGUAGE_MODEL, _WITH_OOVS),
        _words(scores),
    ]
