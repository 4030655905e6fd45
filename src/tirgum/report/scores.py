"""scores.tsv: one row for each score and each corpus count. docs/scores.md explains the columns."""

import csv
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from tirgum.errors import TirgumError
from tirgum.files import read_lines, write_lines
from tirgum.tsv import tsv_line

WORDS = "words"
UNSEGMENTED = "none"  # the method that leaves words whole
SYNTHETIC = "synthetic"
SPLITS = ("train", "test", "tune")  # in the order of Table 3


def segments_of(scheme: str) -> str:
    """The unit of text that a scheme has cut."""
    return f"segments:{scheme}"


@dataclass(frozen=True, kw_only=True)
class Score:
    corpus: str = ""
    data: str = ""
    engine: str = ""
    recipe: str = ""
    dataset: str
    scheme: str = ""
    method: str = ""
    testset: str = ""
    split: str = "test"
    unit: str
    metric: str
    value: float
    signature: str


_COLUMNS = [field.name for field in fields(Score)]


def write_scores(path: Path, scores: Iterable[Score]) -> None:
    rows = (asdict(score) | {"value": f"{score.value:.10g}"} for score in scores)
    write_lines(path, [tsv_line(_COLUMNS), *(tsv_line(row.values()) for row in rows)])


def read_scores(path: Path) -> list[Score]:
    reader = csv.reader(read_lines(path), csv.excel_tab)
    if next(reader, None) != _COLUMNS:
        raise TirgumError(f"{path}, line 1: the columns must be {', '.join(_COLUMNS)}")
    try:
        rows = (dict(zip(_COLUMNS, cells, strict=True)) for cells in reader if any(cells))
        return [Score(value=float(row.pop("value")), **row) for row in rows]
    except (ValueError, csv.Error):
        raise TirgumError(
            f"{path}, line {reader.line_num}: not {len(_COLUMNS)} cells with a number as the value"
        ) from None


class Scores:
    """A run's scores.tsv, for looking figures up."""

    def __init__(self, path: Path) -> None:
        rows = read_scores(path)
        self._path = path
        self._values = {
            (row.metric, row.dataset, row.unit, row.scheme, row.testset, row.split): row.value
            for row in rows
        }
        self.synthetic = any(row.data == SYNTHETIC for row in rows)
        self.methods = {row.scheme: row.method for row in rows if row.scheme}  # in the run's order

    def value(
        self,
        metric: str,
        dataset: str,
        unit: str,
        scheme: str = "",
        testset: str = "",
        split: str = "test",
    ) -> float:
        key = (metric, dataset, unit, scheme, testset, split)
        if key not in self._values:
            raise TirgumError(f"{self._path} has no row for {' '.join(filter(None, key))}")
        return self._values[key]
