"""Plain text with one row a line: a reference such as `JHN 4:23-24`, a tab, then the text."""

from pathlib import Path

from tirgum.corpus.verses import Passage, Row
from tirgum.errors import TirgumError
from tirgum.files import read_lines


def read_verse_table(path: Path) -> list[Row]:
    rows = []
    for number, line in enumerate(read_lines(path), 1):
        if not line.strip():
            continue
        reference, _, text = line.partition("\t")
        try:
            passage = Passage.parse(reference)
            if "\t" in text.strip():
                raise TirgumError("more than two columns; a line is a reference, a tab and text")
            if passage.first.chapter != passage.last.chapter:
                raise TirgumError(f"{passage} runs past the end of a chapter")
        except TirgumError as error:
            raise TirgumError(f"{path}, line {number}: {error}") from None
        rows.append(Row(passage, text.strip()))
    if not rows:
        raise TirgumError(f"{path}: no verses")
    return rows
