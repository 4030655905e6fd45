"""Gathering scores.tsv, and writing the tables that are views of it."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from tirgum.metrics.bootstrap import Resampled
from tirgum.report.scores import Scores, write_scores
from tirgum.report.scores.significance import with_tests
from tirgum.report.terms import WORDS, segments_of
from tirgum.support.files import read_lines, read_parallel
from tirgum.text.language import Language, Languages


class Counted(NamedTuple):
    dataset: str
    split: str
    language: str
    scheme: str  # empty for whole words
    path: Path

    def rows(self) -> Iterator[dict[str, Any]]:
        tokens = " ".join(lines := read_lines(self.path)).split()
        named = self._asdict() | {"signature": "tok:whitespace|eos:no"}
        if not self.scheme:
            yield named | {"unit": WORDS, "metric": "lines", "value": len(lines), "language": ""}
        for metric, count in {"tokens": len(tokens), "types": len(set(tokens))}.items():
            unit = segments_of(self.scheme) if self.scheme else WORDS
            yield named | {"unit": unit, "metric": metric, "value": count}


def gather(
    texts: list[Counted],
    measured: list[Path],
    methods: dict[str, str],
    baseline: str,
    labels: dict[str, str],
    out: Path,
) -> None:
    """Count the corpus, test the systems against the baseline, and label every row."""
    counts = pd.DataFrame(row for text in texts for row in text.rows()).drop(columns="path")
    rows = pd.DataFrame(row for path in measured for row in json.loads(path.read_bytes()))
    rows["resampled"] = rows.resampled.map(lambda fields: Resampled(*fields), na_action="ignore")
    rows = pd.concat([counts.drop_duplicates(), with_tests(rows, baseline)], ignore_index=True)
    write_scores(out, rows.assign(method=rows.scheme.map(methods), **labels))


class Lines(NamedTuple):
    ids: Path
    text: Path

    def by_id(self) -> dict[str, str]:
        return dict(zip(*read_parallel(*self), strict=True))


def write(
    scores: Path,
    direction: Languages,
    is_phrase_based: bool,
    language: Language,
    examples: Path,
    segmenters: dict[str, Path],
    verses: list[str],
    source: Lines,
    reference: Lines,
    translations: dict[str, Lines],
    folder: Path,
    data: Path,
) -> None:
    """Table 1 cuts words of `language`, and Table 9 shows `verses`. `data` takes all, as JSON."""
    from tirgum.report.tables import examples as shown
    from tirgum.report.tables.comparisons import comparison_tables
    from tirgum.report.tables.corpus import corpus_tables
    from tirgum.report.tables.formats import write_table
    from tirgum.report.tables.published import published_words
    from tirgum.report.tables.systems import system_tables
    from tirgum.report.tables.table import write_tables
    from tirgum.segment import load_segmenter

    figures, sources = Scores(scores), source.by_id()
    # The paper's words suit any transliterated Tigrinya, and its counts only a Bible with English.
    tigrinya, are_verses = language.is_latin_tigrinya, bool(shown.passages_of(sources))
    is_papers_corpus = tigrinya and are_verses and any(one.code == "en" for one in direction)
    words = list(published_words("none")) if tigrinya else shown.longest_words(read_lines(examples))
    cuts = {name: load_segmenter(path).segment_lines(words) for name, path in segmenters.items()}
    segmented = shown.segmentation_table(figures.methods, words, cuts)
    sizes = corpus_tables(figures, are_verses)
    outputs = {name: lines.by_id() for name, lines in translations.items()}
    tables = [
        *comparison_tables(figures),
        segmented if tigrinya else segmented.without_published(),
        *(table if is_papers_corpus else table.without_published() for table in sizes),
        *system_tables(figures, is_papers_corpus and is_phrase_based and direction[1] == language),
        shown.translation_table(verses, sources, reference.by_id(), outputs),
    ]
    tables = [table.labelled(figures.data) for table in tables]
    for table in tables:
        write_table(folder, table)
    write_tables(data, tables)
