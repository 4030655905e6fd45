"""Write the bundled synthetic sample: `python scripts/make_sample.py [FOLDER]`."""

import sys
from itertools import product
from pathlib import Path

from sample_grammar import Grammar

from tirgum.bundle import RESOURCES
from tirgum.corpus.verses.passages import Passage, Row
from tirgum.support.files import write_lines

SEED = 2
BOOKS, CHAPTERS, VERSES = 4, 25, 30


def _verse(grammar: Grammar) -> tuple[str, str]:
    sentences = [grammar.sentence()]
    while len(sentences) < 3 and grammar.chance(0.2):
        sentences.append(grammar.sentence())
    english, tigrinya = zip(*sentences, strict=True)
    return " ".join(english), " ".join(tigrinya)


def _chapter(grammar: Grammar, book: int, chapter: int) -> tuple[list[Row], list[Row]]:
    """Both sides of a chapter, with some of the merges and gaps that real Bibles have."""
    english: list[Row] = []
    tigrinya: list[Row] = []
    for number in range(1, VERSES + 1):
        passage = Passage.of(book, chapter, number)
        left, right = _verse(grammar)
        english.append(Row(passage, "..." if grammar.chance(0.002) else left))
        unannounced = number == VERSES and grammar.chance(0.08)
        if unannounced or (tigrinya and grammar.chance(0.025)):
            before = tigrinya.pop()
            passage = before.passage._replace(
                last=(before.passage if unannounced else passage).last
            )
            right = f"{before.text} {right}"
        tigrinya.append(Row(passage, right))
    return english, tigrinya


def write_sample(folder: Path) -> None:
    grammar = Grammar(SEED)
    places = product(range(1, BOOKS + 1), range(1, CHAPTERS + 1))
    chapters = [_chapter(grammar, book, chapter) for book, chapter in places]
    for side, name in enumerate(["english", "tigrinya"]):
        rows = [row for chapter in chapters for row in chapter[side]]
        write_lines(folder / f"{name}.tsv", (f"{row.passage}\t{row.text}" for row in rows))


if __name__ == "__main__":
    write_sample(Path(sys.argv[1]) if len(sys.argv) > 1 else RESOURCES / "sample")
