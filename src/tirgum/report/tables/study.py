"""The segmentation paper's tables, with its figures beside ours."""

import json
from collections.abc import Sequence
from typing import Any

import pandas as pd

from tirgum.report.tables.table import Column, Table
from tirgum.segment.folds import Fold
from tirgum.segment.neural.network import hold_out
from tirgum.segment.neural.settings import SETTINGS
from tirgum.segment.study.cross_validate import training_share
from tirgum.segment.study.plan import TAGGERS, Run, Study
from tirgum.segment.study.published import published, sample_words
from tirgum.segment.study.results import Guesses, confusions, run_scores

_MEASURES = {"precision": "P", "recall": "R", "f1": "F1"}


def study_tables(study: Study, folds: Sequence[Fold], guesses: Guesses) -> list[Table]:
    """The last is the learning curve."""
    source = "labelled" if study.labels else "model-labelled"
    words = len({label.word for fold in folds for label in fold.test})
    differs = (
        f"The data and the folds differ from the paper's. Ours are {words:,} {source} word types "
        f"in {len(folds)} folds, with no word in both training and test. The paper's are 45,127 "
        "tokens of running text, with 13,336 types."
    )
    scores = run_scores(study.full_runs, guesses, folds)
    return [
        _splits(study, folds, differs),
        _tag_scores(study, scores, differs),
        _boundary_scores(scores),
        _confusions(study, folds, guesses, differs),
        _sample(study, guesses),
        _curve(study, folds, run_scores(study.curve_runs, guesses, folds)),
    ]


def _splits(study: Study, folds: Sequence[Fold], differs: str) -> Table:
    seed = study.networks.get("seed", SETTINGS["seed"]["default"])
    parts = pd.DataFrame(
        [(train + test, *hold_out(train, seed), test) for train, test in folds],
        columns=["All", "Training", "Validation", "Test"],
    )
    words = parts.map(len).mean()
    windows = parts.map(lambda labels: sum(len(label.word) for label in labels)).mean()
    columns: dict[Column, Any] = {Column("Count"): ["Words", "Windows", "Windows, paper"]}
    for name, theirs in zip(parts, published()["windows"], strict=True):
        columns[Column(name, 0)] = words[name], windows[name], theirs
    note = "Each character has one window. A CRF trains on the validation words too."
    return Table.of(
        "table4", "Table 4. Data splits, as the mean of the folds", columns, note, differs
    )


def _with_measures(scores: pd.DataFrame, kind: str) -> dict[Column, Any]:
    names = scores.segmenter.where(scores.tags.isna(), scores.segmenter.map(TAGGERS))
    columns = {Column("Segmenter"): names, Column("Tags"): scores.tags.fillna("BIE")}
    return columns | {Column(name, 2): scores[f"{kind}_{key}"] for key, name in _MEASURES.items()}


def _tag_scores(study: Study, scores: pd.DataFrame, differs: str) -> Table:
    printed = published()["scores"]
    theirs = [printed.get(run.segmenter, {}).get(run.tags, [None] * 3) for run in study.full_runs]
    columns = _with_measures(scores, "tag") | {Column("SD", 2): scores.sd}
    for name, cells in zip(_MEASURES.values(), zip(*theirs, strict=True), strict=True):
        columns[Column(f"Paper {name}", 2, published=True)] = cells
    changes = [
        f"{key}.{name} = {json.dumps(value)}"
        for key in ("crf", "networks")
        for name, value in sorted(getattr(study, key).items())
    ]
    return Table.of(
        "table6",
        "Table 6. Character tags, by cross-validation",
        columns,
        "Each figure is a mean over tags, weighted by their true frequency, so it cannot be "
        "compared between tag schemes. SD is that of F1 over the folds.",
        differs,
        f"Settings are the methods' defaults, but for {', '.join(changes)}.",
    )


def _boundary_scores(scores: pd.DataFrame) -> Table:
    return Table.of(
        "boundaries",
        "Boundaries and whole words, by cross-validation",
        _with_measures(scores, "boundary") | {Column("Words", 2): scores.boundary_accuracy},
        "Only boundaries inside a word count. Words is the share with every boundary right.",
    )


def _shown_tagger(study: Study) -> str:
    """The paper looks closely at its BiLSTM; a study without one shows the nearest."""
    return next(tagger for tagger in reversed(TAGGERS) if tagger in study.taggers)


def _confusions(study: Study, folds: Sequence[Fold], guesses: Guesses, differs: str) -> Table:
    tagger, rows = _shown_tagger(study), []
    for tags in (tags for tags in ("BIE", "BIO") if tags in study.tags):
        counts = confusions(guesses[Run(tagger, tags)], folds, tags)
        shares = 100 * counts.div(counts.sum(axis=1), axis=0)
        theirs = published()["confusions"].get(tagger, {}).get(tags, [[None] * 3] * 3)
        rows += [
            [tags, *ours, *printed]
            for ours, printed in zip(shares.itertuples(), theirs, strict=True)
        ]
    columns = [Column("Tags"), Column("True")]
    for title, is_printed in (("As", False), ("Paper as", True)):
        columns += [Column(f"{title} {tag}", 2, published=is_printed) for tag in ("B", "I", "E/O")]
    title = f"Table 7. Confusions of the {TAGGERS[tagger]}, in per cent of each true tag"
    return Table("table7", title, pd.DataFrame(rows, columns=columns), [differs])


def _sample(study: Study, guesses: Guesses) -> Table:
    tagger, printed = _shown_tagger(study), published()["sample"]
    columns = {Column("Reference"): printed["reference"].split()}
    for tags in study.tags:
        own = guesses[Run(tagger, tags)]
        columns[Column(tags)] = ["_".join(own[word].pieces) for word in sample_words()]
    columns |= {
        Column(f"Paper {tags}", published=True): printed[tags].split() for tags in study.tags
    }
    return Table.of(
        "table8",
        f"Table 8. The paper's sample sentence, as the {TAGGERS[tagger]} cuts it",
        columns,
        "The reference is the paper's. Each word is cut by a fold that did not train on it.",
    )


def _curve(study: Study, folds: Sequence[Fold], scores: pd.DataFrame) -> Table:
    def words(percent: int) -> float:
        return sum(len(training_share(fold, percent)) for fold in folds) / len(folds)

    return Table.of(
        "learning-curve",
        f"Learning curve, under {study.tags[0]}",
        {
            Column("Segmenter"): scores.segmenter.map(TAGGERS),
            Column("Labelled words", 0): scores.percent.map(words),
            Column("Tag F1", 2): scores.tag_f1,
            Column("Boundary F1", 2): scores.boundary_f1,
            Column("Whole words", 2): scores.boundary_accuracy,
        },
        "Every point is tested on all the folds. A network's words include its validation set.",
    )
