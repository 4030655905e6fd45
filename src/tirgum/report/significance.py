"""Which systems are tested against which, and the rows of scores.tsv that say how it came out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tirgum.metrics.bootstrap import Comparison, Resampled, adjust, compare
from tirgum.report.measured import Measured
from tirgum.report.scores import PLAIN, WORDS, Score

# The first decides, since sacrebleu's BLEU does not part Ge'ez punctuation from its word.
RANKING_METRICS = {"chrf": "chrF++", "bleu": "BLEU"}


def lead_in(metric: str) -> str:
    """The metric of the row that tests the best scheme against the runner-up."""
    return f"{metric}_lead"


def _compared(row: Score, baseline: str, found: Comparison, p_adjusted: float) -> Score:
    return replace(
        row,
        baseline=baseline,
        difference=found.difference,
        difference_low=found.low,
        difference_high=found.high,
        p_value=found.p_value,
        p_adjusted=p_adjusted,
    )


def _lead(family: dict[Score, Resampled], baseline: str) -> Iterator[Score]:
    """The best two against each other, unless the test against the baseline has done it."""
    best, *others = sorted(family, key=lambda row: -row.value)
    if others and baseline not in (best.scheme, others[0].scheme):
        found = compare(family[best], family[others[0]])
        row = replace(best, metric=lead_in(best.metric), value=found.difference)
        row = replace(row, ci_low=found.low, ci_high=found.high, sd=None, by_seed="")
        # The runner-up is picked after the fact, from all the others.
        yield _compared(row, others[0].scheme, found, adjust([found.p_value] * len(others))[0])


def with_tests(measured: Sequence[Measured], baseline: str) -> list[Score]:
    """The rows, each tested against the baseline's on the same data in the same unit, if any.

    A family, within which p is adjusted, is all schemes on one test set by one metric: on plain
    text, on words, or each on its own segments.
    """
    families: defaultdict[tuple[str, ...], dict[Score, Resampled]] = defaultdict(dict)
    for row, resampled in measured:
        if resampled:
            shared_unit = row.unit if row.unit in (PLAIN, WORDS) else ""
            families[row.dataset, row.testset, row.metric, shared_unit][row] = resampled
    tested: dict[Score, Score] = {}
    leads: list[Score] = []
    for (*_, unit), family in families.items():
        baselines = {row.unit: each for row, each in family.items() if row.scheme == baseline}
        found = {
            row: compare(each, baselines[row.unit])
            for row, each in family.items()
            if row.scheme != baseline and row.unit in baselines
        }
        for row, p in zip(found, adjust([each.p_value for each in found.values()]), strict=True):
            tested[row] = _compared(row, baseline, found[row], p)
        if unit == PLAIN:
            leads += _lead(family, baseline)
    return [tested.get(row, row) for row, _ in measured] + leads
