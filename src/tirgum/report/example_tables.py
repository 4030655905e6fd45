"""Tables 1 and 9: words as each scheme cuts them, and verses as each system translates them."""

from collections.abc import Callable, Mapping, Sequence

from tirgum.corpus.verses import Passage
from tirgum.report.published import published_words
from tirgum.report.scores import UNSEGMENTED
from tirgum.report.table import Cell, Column, Table
from tirgum.text.escape import unescape

_FIRST_VERSES = 2  # shown when none is asked for

LinesById = Mapping[str, str]


def segmentation_table(
    methods: Mapping[str, str], segmenters: Mapping[str, Callable[[str], str]]
) -> Table:
    words = published_words(UNSEGMENTED)
    rows: list[list[Cell]] = []
    for scheme, method in methods.items():
        paper = dict(zip(words, published_words(method), strict=False))
        rows += [[word, scheme, segmenters[scheme](word), paper.get(word)] for word in words]
    rows.sort(key=lambda row: words.index(str(row[0])))
    columns = [Column("Word"), Column("Scheme"), Column("Segments"), Column("Segments (paper)")]
    note = "A prefix ends in * and a suffix begins with +."
    return Table("table1", "Table 1: Examples of segmented words", columns, rows, [note])


def translation_table(
    verses: Sequence[str],
    source: LinesById,
    reference: LinesById,
    outputs: Mapping[str, LinesById],
) -> Table:
    """Show the test pairs that hold `verses`, as translated by each of the systems in `outputs`."""
    shown = [
        name
        for verse in map(Passage.parse, verses)
        for name in source
        if verse.overlaps(Passage.parse(name))
    ]
    rows: list[list[Cell]] = [
        [name, system, unescape(lines[name]) if name in lines else "(not in its test set)"]
        for name in dict.fromkeys(shown or list(source)[:_FIRST_VERSES])
        for system, lines in {"Source": source, "Reference": reference, **outputs}.items()
    ]
    columns = [Column("Verse"), Column("System"), Column("Text", wraps=True)]
    note = "A system is named by the dataset that it was trained on, and its scheme."
    return Table("table9", "Table 9: Sample translations", columns, rows, [note])
