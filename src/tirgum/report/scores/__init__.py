"""scores.tsv: one row for each score and each corpus count. docs/scores.md explains the columns."""

from pathlib import Path
from typing import Any

import pandas as pd

from tirgum.errors import TirgumError
from tirgum.metrics.bootstrap import is_significant
from tirgum.report.terms import MAIN_DATASET, PLAIN, WARNINGS, number_text
from tirgum.support.tsv import read_tsv, write_tsv

COLUMNS = """corpus data engine recipe dataset scheme method testset split unit metric value
    signature ci_low ci_high sd by_seed baseline difference difference_low difference_high p_value
    p_adjusted source_language target_language language""".split()
_NUMBERS = [name for name in COLUMNS if name.startswith(("value", "ci_", "sd", "difference", "p_"))]


def write_scores(path: Path, frame: pd.DataFrame) -> None:
    frame = frame.reindex(columns=COLUMNS)
    frame[_NUMBERS] = frame[_NUMBERS].map(number_text, na_action="ignore")
    write_tsv(path, COLUMNS, frame.astype(object).fillna("").itertuples(index=False))


class Scores:
    """A run's scores, for looking figures up. Its lists keep the run's order."""

    def __init__(self, path: str | Path) -> None:
        self._path, self.frame = path, read_tsv(Path(path))
        frame = self.frame
        if list(frame) != COLUMNS or frame.empty:
            raise TirgumError(f"{path}: needs rows with the columns {', '.join(COLUMNS)}")
        try:
            frame[_NUMBERS] = frame[_NUMBERS].replace("", "nan").astype(float)
        except ValueError as error:
            raise TirgumError(f"{path}: {error}") from None
        tests = frame.p_adjusted, frame.difference_low, frame.difference_high
        frame["significant"] = list(map(is_significant, *tests))

        self.data, self.source, self.target = frame.loc[
            0, ["data", "source_language", "target_language"]
        ]
        self.warning = WARNINGS.get(self.data, "")
        of_schemes = frame[frame.scheme != ""]
        self.methods: dict[str, str] = dict(zip(of_schemes.scheme, of_schemes.method, strict=True))
        # The languages that a scheme applies to.
        self.segmented = list(of_schemes.language[of_schemes.metric == "tokens"].unique())
        self.datasets = list(frame.dataset[frame.split == "train"].unique())
        # Each system, which is a dataset and a scheme, with each test set that it translated.
        plain = frame.loc[frame.unit == PLAIN, ["dataset", "testset", "scheme"]].drop_duplicates()
        trials = plain[["dataset", "testset"]].drop_duplicates()
        self.trials = trials.merge(pd.Series(list(self.methods), name="scheme"), how="cross")
        self.main_trials = self.trials[
            self.trials[["dataset", "testset"]].eq(MAIN_DATASET).all(axis=1)
        ]
        self.repeats = max(1, int(frame.by_seed.str.split().str.len().max()))
        tested = frame.baseline[(frame.baseline != "") & ~frame.metric.str.endswith("_lead")]
        self.baseline: str = [*tested, *self.methods, ""][0]

    def of(self, keys: pd.DataFrame, **fixed: Any) -> pd.DataFrame:
        """The row for each of these, by their columns. Scores are of the target, unless told."""
        keys = keys.assign(**fixed)
        keys = keys if "language" in keys else keys.assign(language=self.target)
        wanted = self.frame.merge(keys.drop_duplicates())
        found = keys.merge(wanted, how="left", validate="many_to_one")
        for lacking in found.loc[found.value.isna(), list(keys)].itertuples(index=False):
            raise TirgumError(f"{self._path} has no row for {' '.join(filter(None, lacking))}")
        return found
