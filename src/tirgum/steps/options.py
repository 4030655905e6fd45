"""Options that several steps take."""

import json
from pathlib import Path
from typing import Annotated

import typer

from tirgum.text.target import Target

# For inputs that a rule passes by name.
File = Annotated[Path, typer.Option()]
Files = Annotated[list[Path], typer.Option()]

DEFAULT_TARGET = Target()
_TARGET_FORM = "`language` and `transliterate`, as JSON"


def _parse_target(given: str | Target) -> Target:
    if isinstance(given, Target):  # Typer parses the default too
        return given
    try:
        return Target(**json.loads(given))
    except (TypeError, ValueError):
        raise typer.BadParameter(f"{given} is not {_TARGET_FORM}") from None


TargetOption = Annotated[
    Target,
    typer.Option(parser=_parse_target, metavar="JSON", help=f"{_TARGET_FORM}.", show_default=False),
]
EntryOption = Annotated[str, typer.Option(help="An entry of `segmenters`, as JSON.")]
