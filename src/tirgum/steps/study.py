"""The segmenter study: cross-validation on labelled words, and scores on the EES-Res treebank."""

import logging
import time
from pathlib import Path
from typing import Any

from tirgum.corpus.sources import Source
from tirgum.errors import TirgumError, errors_at
from tirgum.segment import default_segmenter, load_segmenter
from tirgum.segment.folds import Fold, make_folds
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.segment.segmenter import naming, spelling_of
from tirgum.segment.study.plan import Study
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import Language

BUNDLED = "(bundled)"  # the row of the segmenter that ships with Tirgum

log = logging.getLogger(__name__)


def _read_folds(path: Path, count: int, seed: int, language: Language) -> list[Fold]:
    labels = read_labels(path, spelling_of(naming(language)))
    with errors_at(path):
        return make_folds(labels, count, seed)


def guess(
    labels: Path,
    texts: list[Path],
    entry: dict[str, Any],
    language: Language,
    folds: int,
    seed: int,
    percent: int,
    out: Path,
) -> None:
    """Write each word as cut by the fold that held it out. Some methods learn from `texts`."""
    from tirgum.segment.study.cross_validate import cross_validate
    from tirgum.segment.study.published import sample_words

    guesses = cross_validate(
        entry,
        _read_folds(labels, folds, seed, language),
        percent=percent,
        extra_words=sample_words(),
        lines=[line for text in texts for line in read_lines(text)],
        language=language,
    )
    write_lines(out, map(str, guesses))
    log.info("%s: %d words in %.0f CPU seconds", out, len(guesses), time.process_time())


def tables(
    labels: Path, guesses: dict[str, Path], study: Study, language: Language, folder: Path
) -> None:
    """Score each run's guesses, and write the tables and the learning curve."""
    from tirgum.report.plots.study_curve import plot_curve
    from tirgum.report.tables.formats import write_table
    from tirgum.report.tables.study import study_tables
    from tirgum.segment.study.results import read_guesses

    folds = _read_folds(labels, study.folds, study.seed, language)
    found = {run: read_guesses(guesses[name], folds) for name, run in study.runs.items()}
    for table in (made := study_tables(study, folds, found)):
        write_table(folder, table)
    plot_curve(folder, made[-1])
    log.info("The study's tables are in %s", folder)


def treebank(
    segmenters: dict[str, Path], source: Source, download: Path, data: str, folder: Path
) -> None:
    """Write the table of these schemes and the bundled segmenter."""
    from tirgum.report.tables.formats import write_table
    from tirgum.report.tables.treebank import treebank_table

    analyses = read_labels(download)
    words, guesses = [label.word for label in analyses], {}
    for scheme, path in segmenters.items():
        if not (segmenter := load_segmenter(path)).language.is_latin_tigrinya:
            raise TirgumError(
                f"{path}: the treebank is scored in transliterated Tigrinya, which this scheme "
                "does not cut; set `study: {treebank: []}`"
            )
        guesses[scheme] = segmenter.analyse_all(words)
    guesses[BUNDLED] = default_segmenter().analyse_all(words)
    labelled = {label.word for label in read_labels(BUNDLED_LABELS)}
    credit = f"Data: {source.title} (hltdi/EES-Res), {source.licence}."
    write_table(folder, treebank_table(analyses, guesses, labelled, credit).labelled(data))
    log.info("%s: %d schemes on %d words", folder / "treebank.md", len(guesses), len(words))
