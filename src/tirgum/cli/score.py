"""`tirgum score`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tirgum.cli.pipes import print_lines
from tirgum.errors import TirgumError
from tirgum.support.files import matched_lines, read_lines
from tirgum.text.clean import clean

if TYPE_CHECKING:
    from tirgum.metrics.bootstrap import Resampled
    from tirgum.metrics.metric import Metric


def _read(reference: Path, *systems: Path) -> list[list[str]]:
    """The reference and each system's lines, up to the last line where any of them has text."""
    references, *outputs = map(read_lines, (reference, *systems))
    length = 0
    for path, lines in zip(systems, outputs, strict=True):
        length = max(length, len(matched_lines(references, lines, reference, path)[0]))
    return [lines[:length] + [""] * (length - len(lines)) for lines in (references, *outputs)]


def _metrics(plain: bool) -> "Sequence[Metric]":
    if plain:
        from tirgum.metrics.ngrams import PLAIN_METRICS

        return PLAIN_METRICS
    from tirgum.metrics.translation import METRICS

    return METRICS


def _paired(system: "Resampled", baseline: "Resampled") -> dict[str, Any]:
    from tirgum.metrics.bootstrap import adjust, compare, is_significant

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
    plain: Annotated[
        bool, typer.Option("--plain", help="Score plain text, as sacrebleu does by default.")
    ] = False,
) -> None:
    """Score translations, with 95% bootstrap intervals.

    With --plain, the files are text as people write it, and get the chrF++ and BLEU that compare
    with published ones. Without it they are tokens, split at spaces only, and also get TER and
    METEOR, as in the paper.

    Example: tirgum score --plain reference.txt new.txt --baseline old.txt --json
    """
    from tirgum.cli.comparable import check_comparable

    paths = [reference, hypothesis, *([baseline] if baseline else [])]
    texts = [lines if plain else list(map(clean, lines)) for lines in _read(*paths)]
    references, *outputs = texts
    if not any(map(clean, references)):
        raise TirgumError(f"{reference}: no text to score against")
    check_comparable(dict(zip(paths, texts, strict=True)), plain)

    from tirgum.metrics.bootstrap import resample, signature

    metrics = _metrics(plain)
    found: dict[str, Resampled] = {}
    tests = {}
    for metric in metrics:
        own, *other = (resample(metric, [metric.by_segment(each, references)]) for each in outputs)
        found[metric.name] = own
        if other:
            tests[metric.name] = _paired(own, other[0])

    if as_json:
        whole = {
            **{name: each.value for name, each in found.items()},
            "signatures": {metric.name: signature(metric) for metric in metrics},
            "intervals": {name: each.interval for name, each in found.items()},
            **({"baseline": tests} if tests else {}),
        }
        print_lines([json.dumps(whole, indent=2)])
        return
    lines = []
    for metric in metrics:
        value, (low, high) = found[metric.name].value, found[metric.name].interval
        lines.append(f"{metric.label:<14}{value:6.2f} [{low:.2f}, {high:.2f}]  {signature(metric)}")
    if tests:
        lines += ["", "Against the baseline:"]
        lines += [f"{metric.label:<14}{_paired_text(tests[metric.name])}" for metric in metrics]
    print_lines(lines)
