"""scores.tsv: one row for each score and each corpus count. docs/scores.md explains the columns."""

import csv
from collections.abc import Iterable
from dataclasses import astuple, dataclass, fields
from decimal import Decimal
from pathlib import Path
from typing import Any

from tirgum.errors import TirgumError
from tirgum.files import read_lines
from tirgum.tsv import write_tsv

PLAIN = "plain"  # text as it is written, on which systems are ranked
WORDS = "words"  # tokens, with morphemes joined
UNSEGMENTED = "none"  # the method that leaves words whole
MAIN_DATASET = "verse"
SPLITS = ("train", "test", "tune")  # in the order of Table 3

REAL = "real"
WARNINGS = {
    "synthetic": "These figures are synthetic: they come from generated text, not a real corpus.",
    "leaking": "These figures are leaking: some test text is also in the training data, "
    "so they overstate how well the systems translate.",
}


def segments_of(scheme: str) -> str:
    """The unit of text that a scheme has cut."""
    return f"segments:{scheme}"


def baseline_among(methods: dict[str, str]) -> str:
    """The first scheme that leaves words whole, or else the first of all."""
    return min(methods, key=lambda scheme: methods[scheme] != UNSEGMENTED)


def is_significant(p_adjusted: float, low: float, high: float) -> bool:
    """Near the edge, p and the difference's interval can disagree. Both must say so."""
    return p_adjusted < 0.05 and not low <= 0 <= high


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
    ci_low: float | None = None
    ci_high: float | None = None
    sd: float | None = None
    by_seed: str = ""
    baseline: str = ""
    difference: float | None = None
    difference_low: float | None = None
    difference_high: float | None = None
    p_value: float | None = None
    p_adjusted: float | None = None

    @property
    def significant(self) -> bool:
        p, low, high = self.p_adjusted, self.difference_low, self.difference_high
        return not (p is None or low is None or high is None) and is_significant(p, low, high)


_COLUMNS = [field.name for field in fields(Score)]
_REQUIRED = _COLUMNS[: _COLUMNS.index("signature") + 1]
_NUMBERS = {field.name for field in fields(Score) if field.type is not str}


def number_text(value: float) -> str:
    """Ten significant digits, and no exponent."""
    return f"{Decimal(f'{value:.10g}'):f}"


def write_scores(path: Path, scores: Iterable[Score]) -> None:
    def text(cell: str | float | None) -> str:
        return number_text(cell) if isinstance(cell, int | float) else cell or ""

    write_tsv(path, _COLUMNS, (map(text, astuple(row)) for row in scores))


def _parse(header: list[str], cells: list[str]) -> Score:
    given: dict[str, Any] = {
        name: float(cell) if name in _NUMBERS else cell
        for name, cell in zip(header, cells, strict=True)
        if cell or name in _REQUIRED
    }
    return Score(**given)


def read_scores(path: Path) -> list[Score]:
    reader = csv.reader(read_lines(path), csv.excel_tab)
    header = next(reader, [])
    if header not in (_COLUMNS, _REQUIRED):
        raise TirgumError(f"{path}, line 1: the columns must be {', '.join(_COLUMNS)}")
    try:
        return [_parse(header, cells) for cells in reader if any(cells)]
    except (ValueError, csv.Error):
        raise TirgumError(
            f"{path}, line {reader.line_num}: not {len(header)} cells with numbers as the figures"
        ) from None


class Scores:
    """A run's scores.tsv, for looking figures up. Its lists keep the run's order."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.rows = rows = read_scores(path)
        self._by_key = {
            (row.metric, row.dataset, row.unit, row.scheme, row.testset, row.split): row
            for row in rows
        }
        self.data = next((row.data for row in rows if row.data in WARNINGS), REAL)
        self.warning = WARNINGS.get(self.data, "")
        self.methods = {row.scheme: row.method for row in rows if row.scheme}
        self.datasets = list(dict.fromkeys(row.dataset for row in rows if row.split == "train"))
        # The dataset that a system was trained on, and the one that it was tested on.
        self.trials = list(dict.fromkeys((row.dataset, row.testset) for row in rows if row.testset))
        self.repeats = max([1, *(len(row.by_seed.split()) for row in rows)])

    @property
    def baseline(self) -> str:
        return baseline_among(self.methods)

    def row(
        self,
        metric: str,
        dataset: str,
        unit: str,
        scheme: str = "",
        testset: str = "",
        split: str = "test",
    ) -> Score:
        key = (metric, dataset, unit, scheme, testset, split)
        if key not in self._by_key:
            raise TirgumError(f"{self._path} has no row for {' '.join(filter(None, key))}")
        return self._by_key[key]

    def value(self, *key: str, **named: str) -> float:
        """The figure of the `row` with these arguments."""
        return self.row(*key, **named).value
