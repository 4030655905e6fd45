"""Gather scores.tsv."""

import json
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path

from tirgum.files import read_lines, read_parallel
from tirgum.report.measured import read_measured
from tirgum.report.scores import WORDS, Score, baseline_among, segments_of, write_scores
from tirgum.report.significance import with_tests
from tirgum.steps import new_app, run
from tirgum.steps.options import Files

app = new_app(__doc__)


def _sizes(lines: list[str]) -> dict[str, int]:
    tokens = " ".join(lines).split()
    return {"tokens": len(tokens), "types": len(set(tokens))}


def _counts(
    dataset: str, split: str, english: Path, tigrinya: Path, segmented: dict[str, Path]
) -> Iterator[Score]:
    source, target = read_parallel(english, tigrinya)
    counts = {
        "": {"lines": len(source), "english_tokens": _sizes(source)["tokens"], **_sizes(target)},
        **{scheme: _sizes(read_lines(path)) for scheme, path in segmented.items()},
    }
    for scheme, sizes in counts.items():
        for metric, count in sizes.items():
            yield Score(
                dataset=dataset,
                split=split,
                scheme=scheme,
                unit=segments_of(scheme) if scheme else WORDS,
                metric=metric,
                value=count,
                signature="tok:whitespace|eos:no",
            )


@app.command("scores")
def gather(
    settings: str, output: Path, english: Files, tigrinya: Files, segmented: Files, scores: Files
) -> None:
    """Count the corpus, test the systems against the baseline, and label every row.

    SETTINGS is JSON: corpus, data, engine, recipe, datasets, splits, and schemes as
    [name, method] pairs. Text files come in the order of dataset, then split, then scheme.
    """
    given = json.loads(settings)
    methods = dict(given["schemes"])
    parts = product(given["datasets"], given["splits"])
    cut = iter(segmented)
    rows: list[Score] = []
    for (dataset, split), source, target in zip(parts, english, tigrinya, strict=True):
        rows += _counts(dataset, split, source, target, {scheme: next(cut) for scheme in methods})
    measured = [each for path in scores for each in read_measured(path)]
    rows += with_tests(measured, baseline_among(methods))
    labels = {key: given[key] for key in ("corpus", "data", "engine", "recipe")}
    write_scores(
        output, (replace(row, method=methods.get(row.scheme, ""), **labels) for row in rows)
    )


if __name__ == "__main__":
    run(app)
