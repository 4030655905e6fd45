"""Commands that filter text, line for line."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Option

from tirgum.cli.engine import Trust
from tirgum.cli.pipes import input_batches, input_lines, print_lines


def transliterate(
    to: Annotated[Literal["latin", "geez"], Option(help="The script to write.")] = "latin",
) -> None:
    """Turn Ge'ez script into the papers' Latin scheme, or back.

    Example: echo 'ማይ ሰተየ።' | tirgum transliterate
    """
    from tirgum.text.geez import normalise
    from tirgum.text.transliterate import to_geez, to_latin

    lines = input_lines()
    print_lines(map(to_geez, lines) if to == "geez" else map(to_latin, map(normalise, lines)))


def segment(
    model: Annotated[
        Path | None, Option(help="A workflow's segmenter.json; by default, the bundled segmenter.")
    ] = None,
    trust: Trust = False,
) -> None:
    """Cut words into marked morphemes. Lines in Ge'ez script are made Latin tokens first.

    Example: echo 'ዝሰበረ' | tirgum segment
    """
    from tirgum.segment import default_segmenter, load_segmenter

    segmenter = load_segmenter(model) if model else default_segmenter()
    if trust:
        segmenter.trust()
    for lines in input_batches():
        print_lines(segmenter.segment_text(lines))


def desegment(
    to: Annotated[
        Literal["tokens", "geez"], Option(help="`geez` also turns Latin tokens back into text.")
    ] = "tokens",
) -> None:
    """Join marked morphemes into words, in any script.

    Example: echo 'zI* seber +e' | tirgum desegment --to geez
    """
    from tirgum.segment import marks
    from tirgum.text.language import TIGRINYA

    lines = map(marks.desegment, input_lines())
    print_lines(map(TIGRINYA.restore, lines) if to == "geez" else lines)
