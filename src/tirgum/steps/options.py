"""Option types for steps whose rules pass their inputs by name."""

from pathlib import Path
from typing import Annotated

import typer

File = Annotated[Path, typer.Option()]
Files = Annotated[list[Path], typer.Option()]
