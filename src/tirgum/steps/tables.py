"""Gather scores.tsv, and write the tables that are views of it."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Annotated

import typer

from tirgum.files import read_lines, read_parallel
from tirgum.report.corpus_tables import corpus_tables
from tirgum.report.example_tables import segmentation_table, translation_table
from tirgum.report.formats import write_table
from tirgum.report.scores import (
    SYNTHETIC,
    WORDS,
    Score,
    Scores,
    read_scores,
    segments_of,
    write_scores,
)
from tirgum.report.system_tables import system_tables
from tirgum.segment import load_segmenter
from tirgum.steps import new_app, run

app = new_app(__doc__)

Files = Annotated[list[Path], typer.Option()]


def _count_tokens(lines: list[str]) -> int:
    return sum(len(line.split()) for line in lines)


def _counts(
    dataset: str, split: str, english: Path, tigrinya: Path, segmented: dict[str, Path]
) -> Iterator[Score]:
    source, target = read_parallel(english, tigrinya)
    counts = [
        ("", "lines", len(source)),
        ("", "english_tokens", _count_tokens(source)),
        ("", "tokens", _count_tokens(target)),
        *(
            (scheme, "tokens", _count_tokens(read_lines(path)))
            for scheme, path in segmented.items()
        ),
    ]
    for scheme, metric, count in counts:
        yield Score(
            dataset=dataset,
            split=split,
            scheme=scheme,
            unit=segments_of(scheme) if scheme else WORDS,
            metric=metric,
            value=count,
            signature="tok:whitespace|eos:no",
        )


@app.command()
def gather(
    settings: str, output: Path, english: Files, tigrinya: Files, segmented: Files, scores: Files
) -> None:
    """Count the corpus, add the systems' scores, and label every row with the run's settings.

    SETTINGS is JSON: corpus, synthetic, engine, recipe, datasets, splits, and schemes as
    [name, method] pairs. Text files come in the order of dataset, then split, then scheme.
    """
    given = json.loads(settings)
    methods = dict(given["schemes"])
    parts = product(given["datasets"], given["splits"])
    cut = iter(segmented)
    rows: list[Score] = []
    for (dataset, split), source, target in zip(parts, english, tigrinya, strict=True):
        rows += _counts(dataset, split, source, target, {scheme: next(cut) for scheme in methods})
    rows += [row for path in scores for row in read_scores(path)]
    labels = {key: given[key] for key in ("corpus", "engine", "recipe")}
    labels["data"] = SYNTHETIC if given["synthetic"] else "real"
    write_scores(
        output, (replace(row, method=methods.get(row.scheme, ""), **labels) for row in rows)
    )


def _by_id(ids: Path, text: Path) -> dict[str, str]:
    return dict(zip(*read_parallel(ids, text), strict=True))


@app.command()
def write(
    settings: str,
    folder: Path,
    scores: Annotated[Path, typer.Option()],
    segmenter: Files,
    ids: Files,
    source: Annotated[Path, typer.Option()],
    reference: Annotated[Path, typer.Option()],
    translation: Files,
) -> None:
    """Write every table into FOLDER.

    SETTINGS is JSON: datasets, and the verses that Table 9 shows. Files come in the order of
    dataset, then scheme; --source and --reference are the first dataset's test set.
    """
    given = json.loads(settings)
    figures = Scores(scores)
    segmenters = {
        scheme: load_segmenter(path).segment
        for scheme, path in zip(figures.methods, segmenter, strict=True)
    }
    systems = product(zip(given["datasets"], ids, strict=True), figures.methods)
    outputs = {
        f"{dataset}/{scheme}": _by_id(names, path)
        for ((dataset, names), scheme), path in zip(systems, translation, strict=True)
    }
    pairs = _by_id(ids[0], source), _by_id(ids[0], reference)
    for table in [
        segmentation_table(figures.methods, segmenters),
        *corpus_tables(figures),
        *system_tables(figures),
        translation_table(given["verses"], *pairs, outputs),
    ]:
        write_table(folder, table.labelled(figures.synthetic))


if __name__ == "__main__":
    run(app)
