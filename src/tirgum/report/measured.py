"""What a scoring job hands on: rows of scores.tsv, with the resamples that compare them."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import NamedTuple

from tirgum.files import write_lines
from tirgum.metrics.bootstrap import Resampled
from tirgum.report.scores import Score


class Measured(NamedTuple):
    row: Score
    resampled: Resampled | None = None  # for translation scores


def write_measured(path: Path, found: Iterable[Measured]) -> None:
    write_lines(path, (json.dumps([asdict(row), resampled]) for row, resampled in found))


def read_measured(path: Path) -> list[Measured]:
    return [
        Measured(Score(**row), resampled and Resampled(*resampled))
        for row, resampled in map(json.loads, path.read_bytes().splitlines())
    ]
