"""Which systems are tested against which, and the rows of scores.tsv that say how it came out."""

from collections.abc import Iterator
from typing import Any

import pandas as pd

from tirgum.metrics.bootstrap import Comparison, adjust, compare
from tirgum.report.terms import PLAIN, WORDS

# The first decides, since sacrebleu's BLEU does not part Ge'ez punctuation from its word.
RANKING_METRICS = {"chrf": "chrF++", "bleu": "BLEU"}


def lead_in(metric: str) -> str:
    """The metric of the row that tests the best scheme against the runner-up."""
    return f"{metric}_lead"


def _cells(baseline: str, found: Comparison, p_adjusted: float) -> dict[str, Any]:
    names = "baseline", "difference", "difference_low", "difference_high", "p_value", "p_adjusted"
    return dict(zip(names, (baseline, *found, p_adjusted), strict=True))


def _lead(family: pd.DataFrame, baseline: str) -> Iterator[dict[str, Any]]:
    """The best two against each other, unless the test against the baseline has done it."""
    best, *others = family.sort_values("value", ascending=False, kind="stable").to_dict("records")
    if others and baseline not in (best["scheme"], others[0]["scheme"]):
        found = compare(best["resampled"], others[0]["resampled"])
        lead = {"metric": lead_in(best["metric"]), "value": found.difference}
        lead |= {"ci_low": found.low, "ci_high": found.high, "sd": None, "by_seed": ""}
        # The runner-up is picked after the fact, from all the others.
        p_adjusted = adjust([found.p_value] * len(others))[0]
        yield best | lead | _cells(others[0]["scheme"], found, p_adjusted)


def with_tests(rows: pd.DataFrame, baseline: str) -> pd.DataFrame:
    """Each row that is `resampled` is tested against the baseline's in the same unit, if any.

    A family, within which p is adjusted, is all schemes on one test set by one metric: on plain
    text, on words, or each on its own segments.
    """
    scored = rows.dropna(subset="resampled")
    shared_unit = scored.unit.where(scored.unit.isin([PLAIN, WORDS]), "")
    tests, leads = {}, list[dict[str, Any]]()
    for key, family in scored.groupby(["dataset", "testset", "metric", shared_unit], sort=False):
        baselines = family[family.scheme == baseline].set_index("unit").resampled
        rivals = family[(family.scheme != baseline) & family.unit.isin(baselines.index)]
        found = list(map(compare, rivals.resampled, baselines[rivals.unit]))
        adjusted = adjust([each.p_value for each in found])
        for at, comparison, p in zip(rivals.index, found, adjusted, strict=True):
            tests[at] = _cells(baseline, comparison, p)
        leads += _lead(family, baseline) if key[-1] == PLAIN else []
    tested = rows.join(pd.DataFrame.from_dict(tests, orient="index"))
    return pd.concat([tested, pd.DataFrame(leads)], ignore_index=True)
