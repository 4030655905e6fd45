"""Commands that filter text, line for line."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from tirgum.cli.pipes import input_lines, print_lines


def transliterate(
    to: Annotated[Literal["latin", "geez"], Option(help="The script to write.")] = "latin",
) -> None:
    """Turn Ge'ez script into the papers' Latin scheme, or back.

    Example: echo 'ማይ ሰተየ።' | tirgum transliterate
    """
    from tirgum.text.tigrinya import normalise
    from tirgum.text.transliterate import to_geez, to_latin

    lines = input_lines()
    print_lines(map(to_geez, lines) if to == "geez" else map(to_latin, map(normalise, lines)))


def segment(
    model: Annotated[
        Path | None, Option(help="A workflow's segmenter.json; by default, the bundled CRF.")
    ] = None,
) -> None:
    """Cut Latin tokens into marked morphemes. Lines in Ge'ez script are made tokens first.

    Example: echo zIsebere | tirgum segment
    """
    from tirgum.segment import default_segmenter, load_segmenter
    from tirgum.text.tigrinya import is_geez, prepare_tigrinya

    segmenter = load_segmenter(model) if model else default_segmenter()
    lines = (prepare_tigrinya(line) if is_geez(line) else line for line in input_lines())
    print_lines(map(segmenter.segment, lines))


def desegment() -> None:
    """Join marked morphemes into words.

    Example: echo 'zI* seber +e' | tirgum desegment
    """
    from tirgum.segment import marks

    print_lines(map(marks.desegment, input_lines()))
