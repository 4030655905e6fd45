"""The segmentation paper's tables, with its figures beside ours."""

import json
from collections.abc import Mapping, Sequence
from statistics import mean
from typing import Any

from tirgum.report.table import Cell, Column, Table
from tirgum.segment.folds import Fold
from tirgum.segment.marks import Analysis
from tirgum.segment.neural.network import hold_out
from tirgum.segment.neural.settings import SETTINGS
from tirgum.segment.study.plan import TAGGERS, Run, full_runs
from tirgum.segment.study.published import published, sample_words
from tirgum.segment.study.results import Result

Study = Mapping[str, Any]
Results = Mapping[Run, Result]

_MEASURES = ("P", "R", "F1")


def study_tables(study: Study, folds: Sequence[Fold], results: Results) -> list[Table]:
    source = "labelled" if study["labels"] else "model-labelled"
    words = len({label.word for fold in folds for label in fold.test})
    differs = (
        f"The data and the folds differ from the paper's. Ours are {words:,} {source} word types "
        f"in {len(folds)} folds, with no word in both training and test. The paper's are 45,127 "
        "tokens of running text, with 13,336 types."
    )
    return [
        _splits(study, folds, differs),
        _tag_scores(study, results, differs),
        _boundary_scores(study, results),
        _confusions(study, results, differs),
        _sample(study, results),
    ]


def _splits(study: Study, folds: Sequence[Fold], differs: str) -> Table:
    seed = study["networks"].get("seed", SETTINGS["seed"]["default"])
    divided = [(train + test, *hold_out(train, seed), test) for train, test in folds]
    parts = list(zip(*divided, strict=True))
    words = [mean(map(len, part)) for part in parts]
    windows = [mean(sum(len(label.word) for label in each) for each in part) for part in parts]
    rows: list[Sequence[Cell]] = [
        ["Words", *words],
        ["Windows", *windows],
        ["Windows, paper", *published()["windows"]],
    ]
    return Table(
        "table4",
        "Table 4. Data splits, as the mean of the folds",
        [Column("Count"), *(Column(name, 0) for name in ("All", "Training", "Validation", "Test"))],
        rows,
        ["Each character has one window. A CRF trains on the validation words too.", differs],
    )


def _names(run: Run) -> list[Cell]:
    return [TAGGERS[run.segmenter] if run.tags else run.segmenter, run.tags or "BIE"]


def _tag_scores(study: Study, results: Results, differs: str) -> Table:
    def row(run: Run) -> list[Cell]:
        result, tags = results[run], run.tags or "BIE"
        theirs = published()["scores"].get(run.segmenter, {}).get(run.tags, [None] * 3)
        return [*_names(run), *result.tag_scores(tags)[:3], result.tag_f1_spread(tags), *theirs]

    return Table(
        "table6",
        "Table 6. Character tags, by cross-validation",
        [
            Column("Segmenter"),
            Column("Tags"),
            *(Column(name, 2) for name in (*_MEASURES, "SD")),
            *(Column(f"Paper {name}", 2, published=True) for name in _MEASURES),
        ],
        list(map(row, full_runs(study))),
        [
            "Each figure is a mean over tags, weighted by their true frequency, so it cannot be "
            "compared between tag schemes. SD is that of F1 over the folds.",
            differs,
            _caps(study),
        ],
    )


def _caps(study: Study) -> str:
    changes = [
        f"{key}.{name} = {json.dumps(value)}"
        for key in ("crf", "networks")
        for name, value in sorted(study[key].items())
    ]
    return f"Settings are the methods' defaults, but for {', '.join(changes)}."


def _boundary_scores(study: Study, results: Results) -> Table:
    return Table(
        "boundaries",
        "Boundaries and whole words, by cross-validation",
        [Column("Segmenter"), Column("Tags"), *(Column(name, 2) for name in (*_MEASURES, "Words"))],
        [[*_names(run), *results[run].boundary_scores()] for run in full_runs(study)],
        ["Only boundaries inside a word count. Words is the share with every boundary right."],
    )


def _shown_tagger(study: Study) -> str:
    """The paper looks closely at its BiLSTM; a study without one shows the nearest."""
    return next(tagger for tagger in reversed(TAGGERS) if tagger in study["taggers"])


def _confusions(study: Study, results: Results, differs: str) -> Table:
    tagger = _shown_tagger(study)
    rows: list[Sequence[Cell]] = []
    for tags in ("BIE", "BIO"):
        if tags in study["tags"]:
            counts = results[Run(tagger, tags)].confusions(tags)
            theirs = published()["confusions"].get(tagger, {}).get(tags, [[None] * 3] * 3)
            for true, printed in zip(tags, theirs, strict=True):
                total = sum(counts[true, tag] for tag in tags)
                shares = [100 * counts[true, tag] / total if total else None for tag in tags]
                rows.append([tags, true, *shares, *printed])
    guesses = ("B", "I", "E/O")
    return Table(
        "table7",
        f"Table 7. Confusions of the {TAGGERS[tagger]}, in per cent of each true tag",
        [
            Column("Tags"),
            Column("True"),
            *(Column(f"As {tag}", 2) for tag in guesses),
            *(Column(f"Paper as {tag}", 2, published=True) for tag in guesses),
        ],
        rows,
        [differs],
    )


def _sample(study: Study, results: Results) -> Table:
    def underscored(analysis: Analysis) -> str:
        return "_".join(analysis.pieces)

    tagger, schemes, printed = _shown_tagger(study), study["tags"], published()["sample"]
    ours = [
        [underscored(results[Run(tagger, tags)].guesses[word]) for word in sample_words()]
        for tags in schemes
    ]
    theirs = [printed[tags].split() for tags in schemes]
    return Table(
        "table8",
        f"Table 8. The paper's sample sentence, as the {TAGGERS[tagger]} cuts it",
        [
            Column("Reference"),
            *map(Column, schemes),
            *(Column(f"Paper {tags}", published=True) for tags in schemes),
        ],
        list(zip(printed["reference"].split(), *ours, *theirs, strict=True)),
        ["The reference is the paper's. Each word is cut by a fold that did not train on it."],
    )
