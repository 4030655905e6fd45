"""`tirgum score`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tirgum.cli.pipes import print_lines
from tirgum.errors import TirgumError
from tirgum.files import matched_lines, read_lines
from tirgum.text.clean import clean

if TYPE_CHECKING:
    from tirgum.metrics.bootstrap import Resampled


def _read(reference: Path, *systems: Path) -> list[list[str]]:
    """The reference and each system's lines, up to the last line where any of them has text."""
    references, *outputs = map(read_lines, (reference, *systems))
    length = 0
    for path, lines in zip(systems, outputs, strict=True):
        length = max(length, len(matched_lines(references, lines, reference, path)[0]))
    return [
        list(map(clean, lines[:length])) + [""] * (length - len(lines))
        for lines in (references, *outputs)
    ]


def _paired(system: "Resampled", baseline: "Resampled") -> dict[str, Any]:
    from tirgum.metrics.bootstrap import adjust, compare
    from tirgum.report.scores import is_significant

    found = compare(system, baseline)
    (two_tailed,) = adjust([found.p_value])
    return {
        "score": baseline.value,
        "difference": found.difference,
        "interval": [found.low, found.high],
        "p_value": found.p_value,
        "p_adjusted": two_tailed,
        "significant": is_significant(two_tailed, found.low, found.high),
    }


def _paired_text(test: dict[str, Any]) -> str:
    low, high = test["interval"]
    return (
        f"{test['difference']:+z6.2f} [{low:+z.2f}, {high:+z.2f}]  from {test['score']:.2f}  "
        f"p = {test['p_adjusted']:.3f}, {'' if test['significant'] else 'not '}significant"
    )


def score(
    reference: Annotated[Path, typer.Argument(metavar="REF", help="References, one a line.")],
    hypothesis: Annotated[Path, typer.Argument(metavar="HYP", help="Translations, one a line.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    baseline: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Another system's translations, for a paired test."),
    ] = None,
) -> None:
    """Score translations by BLEU, chrF++, TER and METEOR, with 95% bootstrap intervals.

    The files are already tokenised: they are split at spaces only, and case is kept.

    Example: tirgum score test.ti new.out --baseline old.out --json
    """
    references, *outputs = _read(reference, hypothesis, *([baseline] if baseline else []))
    if not any(references):
        raise TirgumError(f"{reference}: no text to score against")

    from tirgum.metrics.bootstrap import resample, signature
    from tirgum.metrics.translation import METRICS

    found: dict[str, Resampled] = {}
    tests = {}
    for metric in METRICS:
        own, *other = (resample(metric, [metric.by_segment(each, references)]) for each in outputs)
        found[metric.name] = own
        if other:
            tests[metric.name] = _paired(own, other[0])

    if as_json:
        whole = {
            **{name: each.value for name, each in found.items()},
            "signatures": {metric.name: signature(metric) for metric in METRICS},
            "intervals": {name: each.interval for name, each in found.items()},
            **({"baseline": tests} if tests else {}),
        }
        print_lines([json.dumps(whole, indent=2)])
        return
    lines = []
    for metric in METRICS:
        value, (low, high) = found[metric.name].value, found[metric.name].interval
        lines.append(f"{metric.label:<14}{value:6.2f} [{low:.2f}, {high:.2f}]  {signature(metric)}")
    if tests:
        lines += ["", "Against the baseline:"]
        lines += [f"{metric.label:<14}{_paired_text(tests[metric.name])}" for metric in METRICS]
    print_lines(lines)
