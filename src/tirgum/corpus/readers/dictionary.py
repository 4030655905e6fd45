"""A table of headwords, each with several translations, of which the first is taken."""

import re

from tirgum.corpus.readers import two_columns
from tirgum.corpus.readers.reading import Document, Reading, Unit
from tirgum.corpus.sources import Source
from tirgum.text.clean import clean

_REMARK = re.compile(r"\([^()]*\)")
_AFTER_FIRST = re.compile(r"[,;/፣፤።].*|፡፡.*")
_LEAST_MARKED_SHARE = 0.25
_LONGEST_PARTICLE = 2  # letters; such a word only begins a translation


def _first(cell: str) -> list[str]:
    return _AFTER_FIRST.sub("", _REMARK.sub(" ", clean(cell))).split()


def read(documents: list[Document], source: Source) -> Reading[Unit]:
    reading = two_columns.read(documents, source)
    marked = sum(bool(_AFTER_FIRST.search(unit.right)) for unit in reading.rows)
    is_marked = marked >= _LEAST_MARKED_SHARE * len(reading.rows)
    for at, unit in enumerate(reading.rows):
        headword, words = _first(unit.left), _first(unit.right)
        if words and not is_marked:  # only spaces part the translations
            words = words[: len(headword) + (len(words[0]) <= _LONGEST_PARTICLE)]
        reading.rows[at] = new = unit._replace(left=" ".join(headword), right=" ".join(words))
        if f"{new.left} {new.right}".split() != clean(f"{unit.left} {unit.right}").split():
            entry = f"{unit.left} | {unit.right}"
            reading.change(unit.places[0], "only the first translation is kept", entry)
    return reading
