import random

import pytest

from tirgum.bundle import RESOURCES
from tirgum.corpus.cleaning.stage import clean_pairs
from tirgum.corpus.parallel import read_text
from tirgum.corpus.sources import Source
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import ENGLISH, TIGRINYA


@pytest.fixture
def cleaned(tmp_path):
    """Save rows as two files of lines, and read and clean them as the workflow does."""

    def clean(rows, target=TIGRINYA, **options):
        sources = [Source(side, format="lines", path=str(tmp_path / side)) for side in ("en", "ti")]
        for source, lines in zip(sources, zip(*rows, strict=True), strict=True):
            write_lines(source.local_path, lines)
        pairs, reading = read_text(sources, (ENGLISH, target), False)
        kept, trace = clean_pairs(pairs, reading, (ENGLISH, target), **options)
        clean.notes, clean.trace = trace.notes, [trace, reading]
        return {int(pair.id.partition(":")[2]): pair for pair in kept}

    return clean


@pytest.fixture(scope="session")
def rows():
    """400 different pairs of the bundled sample, as raw text."""
    english, tigrinya = (
        dict(line.split("\t") for line in read_lines(RESOURCES / f"sample/{side}.tsv"))
        for side in ("english", "tigrinya")
    )
    pairs = {
        english[name]: tigrinya[name] for name in english if english[name] and name in tigrinya
    }
    return random.Random(1).sample(sorted(pairs.items()), 400)
