"""Tables 1 and 9: words as each scheme cuts them, and verses as each system translates them."""

from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest

import pandas as pd

from tirgum.corpus.pairs import passage_in
from tirgum.corpus.verses.passages import Passage
from tirgum.report.tables.published import published_words
from tirgum.report.tables.table import Cell, Column, Table
from tirgum.segment.words import AS_WRITTEN
from tirgum.text.escape import unescape

_FIRST_VERSES = 2  # shown when none is asked for
_EXAMPLE_WORDS = 3

LinesById = Mapping[str, str]


def passages_of(ids: Iterable[str]) -> dict[str, Passage]:
    """The ids that name verses."""
    return {name: passage for name in ids if (passage := passage_in(name))}


def longest_words(lines: Iterable[str]) -> list[str]:
    """Examples for a language to which the paper's words do not belong."""
    tokens = dict.fromkeys(token for line in lines for token in line.split())
    return nlargest(
        _EXAMPLE_WORDS, tokens, key=lambda token: (AS_WRITTEN.is_word(token), len(token))
    )


def segmentation_table(
    methods: Mapping[str, str], words: Sequence[str], cuts: Mapping[str, Sequence[str]]
) -> Table:
    """`cuts` has each scheme's segmentation of each of the words."""
    rows: list[list[Cell]] = [
        [unescape(word), scheme, unescape(cuts[scheme][place]), published_words(method).get(word)]
        for place, word in enumerate(words)
        for scheme, method in methods.items()
        if scheme in cuts
    ]
    columns = [Column("Word"), Column("Scheme"), Column("Segments")]
    columns.append(Column("Segments (paper)", published=True))
    note = "A prefix ends in * and a suffix begins with +."
    frame = pd.DataFrame(rows, columns=columns)
    return Table("table1", "Table 1: Examples of segmented words", frame, [note])


def translation_table(
    verses: Sequence[str],
    source: LinesById,
    reference: LinesById,
    outputs: Mapping[str, LinesById],
) -> Table:
    """Show the test pairs that hold `verses`, as translated by each of the systems in `outputs`."""
    passages = passages_of(source)
    shown = [
        name
        for verse in map(Passage.parse, verses)
        for name, passage in passages.items()
        if verse.overlaps(passage)
    ]
    rows: list[list[Cell]] = [
        [name, system, unescape(lines[name]) if name in lines else "(not in its test set)"]
        for name in dict.fromkeys(shown or list(source)[:_FIRST_VERSES])
        for system, lines in {"Source": source, "Reference": reference, **outputs}.items()
    ]
    columns = [
        Column("Verse" if passages else "Line"),
        Column("System"),
        Column("Text", wraps=True),
    ]
    note = "A system is named by the dataset that it was trained on, and its scheme."
    return Table(
        "table9", "Table 9: Sample translations", pd.DataFrame(rows, columns=columns), [note]
    )
