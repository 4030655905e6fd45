"""`tirgum score`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tirgum.errors import TirgumError
from tirgum.files import read_parallel
from tirgum.text.clean import clean


def score(
    reference: Annotated[Path, typer.Argument(metavar="REF", help="References, one a line.")],
    hypothesis: Annotated[Path, typer.Argument(metavar="HYP", help="Translations, one a line.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Score translations by BLEU, chrF++, TER and METEOR.

    Both files are already tokenised: they are split at spaces only, and case is kept.

    Example: tirgum score test.ti test.out --json
    """
    references, hypotheses = (
        list(map(clean, lines)) for lines in read_parallel(reference, hypothesis)
    )
    if not any(references):
        raise TirgumError(f"{reference}: no text to score against")

    from tirgum.metrics.translation import METRICS

    values = {metric.name: metric.score(hypotheses, references) for metric in METRICS}
    if as_json:
        signatures = {metric.name: metric.signature for metric in METRICS}
        print(json.dumps({**values, "signatures": signatures}, indent=2))
    else:
        for metric in METRICS:
            print(f"{metric.label:<14}{values[metric.name]:6.2f}  {metric.signature}")
