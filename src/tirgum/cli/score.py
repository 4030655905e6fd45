"""`tirgum score`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tirgum.errors import TirgumError
from tirgum.files import read_lines
from tirgum.text.clean import clean


def _read_segments(reference: Path, hypothesis: Path) -> tuple[list[str], list[str]]:
    """Read both files up to the last line at which either has text."""
    references, hypotheses = (
        [clean(line) for line in read_lines(p)] for p in (reference, hypothesis)
    )
    if not any(references):
        raise TirgumError(f"{reference}: no text to score against")
    length = max(n for lines in (references, hypotheses) for n, line in enumerate(lines, 1) if line)
    if min(len(references), len(hypotheses)) < length:
        raise TirgumError(
            f"{reference} has {len(references)} lines but {hypothesis} has {len(hypotheses)}; "
            "each reference needs one translation, which may be an empty line"
        )
    return references[:length], hypotheses[:length]


def score(
    reference: Annotated[Path, typer.Argument(metavar="REF", help="References, one a line.")],
    hypothesis: Annotated[Path, typer.Argument(metavar="HYP", help="Translations, one a line.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Score translations by BLEU, chrF++, TER and METEOR.

    Both files are already tokenised: they are split at spaces only, and case is kept.

    Example: tirgum score test.ti test.out --json
    """
    references, hypotheses = _read_segments(reference, hypothesis)

    from tirgum.metrics.translation import METRICS

    values = {metric.name: metric.score(hypotheses, references) for metric in METRICS}
    if as_json:
        signatures = {metric.name: metric.signature for metric in METRICS}
        print(json.dumps({**values, "signatures": signatures}, indent=2))
    else:
        for metric in METRICS:
            print(f"{metric.label:<14}{values[metric.name]:6.2f}  {metric.signature}")
