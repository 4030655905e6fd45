"""The run's answer: which scheme won on plain text, by how much, and whether that is chance."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from tirgum.report.scores import Scores
from tirgum.report.scores.significance import RANKING_METRICS, lead_in
from tirgum.report.terms import MAIN_DATASET, PLAIN


class Margin(NamedTuple):
    """The winner's lead over one rival."""

    rival: str
    points: float
    low: float
    high: float
    p: float  # adjusted
    significant: bool

    def __str__(self) -> str:
        return (
            f"{self.points:.2f} ahead of {self.rival}, which is "
            f"{'significant' if self.significant else 'not significant'} "
            f"(95% interval {self.low:.2f} to {self.high:.2f}, p = {self.p:.3f})"
        )


class Verdict(NamedTuple):
    metric: str
    label: str
    winner: str
    score: float
    margins: list[Margin]  # over the runner-up, then over the baseline if that is a third scheme

    def __str__(self) -> str:
        score = f"{self.score:.2f} {self.label}"
        if not self.margins:
            return f"{self.winner} scores {score}"
        first = self.margins[0]
        if not first.points:
            return f"{self.winner} and {first.rival} tie with {score}"
        verb = "wins" if first.significant else "leads"
        return f"{self.winner} {verb} with {score}: {', and '.join(map(str, self.margins))}"


@dataclass(frozen=True)
class Answer:
    verdicts: list[Verdict]  # the first decides
    baseline: str
    lines: int
    repeats: int
    warning: str  # empty for real data

    @property
    def agree(self) -> bool:
        return len({verdict.winner for verdict in self.verdicts}) == 1

    @property
    def headline(self) -> str:
        return f"On plain text, {self.verdicts[0]}."

    @property
    def sentences(self) -> list[str]:
        deciding, second = self.verdicts
        basis = f"Scores are on {self.lines:,} test lines, " + (
            f"as means over {self.repeats} seeds; intervals and tests cover lines and seeds."
            if self.repeats > 1
            else "from one seed; set `repeats` to allow for chance in training too."
        )
        if not deciding.margins:
            alone = "It is the only scheme, so nothing is compared."
            return [self.headline, f"Also, {second}.", alone, basis]
        return [
            self.headline,
            f"{second.label} {'puts the same scheme first' if self.agree else 'disagrees'}, "
            f"as {second}.",
            f"{deciding.label} is the deciding metric in every run, "
            "and p is adjusted for the number of schemes.",
            basis,
        ]


def _margin(row: Any, winner: str) -> Margin:
    """From a row that tests the winner against a rival, or the reverse."""
    points, low, high, p = row.difference, row.difference_low, row.difference_high, row.p_adjusted
    if row.scheme == winner:
        return Margin(row.baseline, points, low, high, p, bool(row.significant))
    return Margin(row.scheme, 0 - points, 0 - high, 0 - low, p, bool(row.significant))


def ranked(scores: Scores, metric: str) -> list[Any]:
    """The rows of the main dataset's systems on its own test set, best first."""
    rows = scores.of(scores.main_trials, metric=metric, unit=PLAIN)
    return list(rows.sort_values("value", ascending=False, kind="stable").itertuples())


def _verdict(scores: Scores, metric: str, label: str) -> Verdict:
    best, *others = ranked(scores, metric)
    if best.scheme == scores.baseline:
        tests = others[:1]
    elif others[0].scheme == scores.baseline:
        tests = [best]
    else:
        own = scores.main_trials[scores.main_trials.scheme == best.scheme]
        tests = [*scores.of(own, metric=lead_in(metric), unit=PLAIN).itertuples(), best]
    margins = [_margin(test, best.scheme) for test in tests]
    return Verdict(metric, label, best.scheme, best.value, margins)


def answer(scores: Scores) -> Answer:
    """For the systems of the main dataset, on its own test set."""
    counts = scores.frame.set_index(["metric", "dataset", "split"]).value.sort_index()
    return Answer(
        [_verdict(scores, *each) for each in RANKING_METRICS.items()],
        scores.baseline,
        int(counts[[("lines", MAIN_DATASET, "test")]].item()),
        scores.repeats,
        scores.warning,
    )
