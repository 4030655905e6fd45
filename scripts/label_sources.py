"""The words that the bundled labels and the bundled segmenter draw on."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from tirgum.corpus.readers import read_side
from tirgum.corpus.sources import find_source
from tirgum.segment.segmenter import count_words
from tirgum.segment.words import TRANSLITERATED
from tirgum.support.files import read_lines
from tirgum.text.language import TIGRINYA

TrainingSplits = Annotated[
    list[Path], typer.Argument(help="Bible training splits; a word must stand in them all.")
]


def bible_words(training: Sequence[Path]) -> dict[str, int]:
    """Counts in the first split, most frequent first. No split's held-out text adds a word."""
    first, *others = (count_words(read_lines(path), TRANSLITERATED) for path in training)
    return {word: count for word, count in first.items() if all(word in one for one in others)}


def tico_words() -> dict[str, int]:
    rows = read_side(find_source("tico19"), ("en", "ti")).rows
    return count_words((TIGRINYA.prepare(row.text) for row in rows), TRANSLITERATED)
