"""Reading a source, whatever its format. Each format is a module with a function `read`."""

from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from tirgum.corpus.archive import unpack
from tirgum.corpus.download import fetch
from tirgum.corpus.readers.reading import Document, Line, Reading, Unit
from tirgum.corpus.sources import Source
from tirgum.corpus.verses.passages import Passage, Place, Row
from tirgum.errors import TirgumError
from tirgum.support.files import MAX_LINE_BYTES, matched_lines
from tirgum.text.language_names import english_name, find_tag, standard_tag


class Format(NamedTuple):
    holds: str  # verses, lines, pairs, or prose, which has no translation
    suffixes: tuple[str, ...]  # of the files to read in a folder or archive; none for any file


_TABLES = (".tsv", ".csv", ".txt", ".xlsx", ".ods")
FORMATS = {
    "usfm": Format("verses", (".usfm", ".sfm")),
    "ebible": Format("verses", (".txt",)),
    "sword": Format("verses", ()),
    "zefania": Format("verses", (".xml",)),
    "chapter-json": Format("verses", (".json",)),
    "verse-table": Format("verses", _TABLES),
    "lines": Format("lines", ()),
    "two-columns": Format("pairs", _TABLES),
    "dictionary": Format("pairs", _TABLES),
    "articles": Format("prose", _TABLES),
    "tmx": Format("pairs", (".tmx",)),
}


def holds(source: Source) -> str:
    if source.format not in FORMATS:
        raise TirgumError(
            f"the source {source.name} is in the format {source.format}, "
            f"which holds no corpus text ({', '.join(FORMATS)} do)"
        )
    return FORMATS[source.format].holds


def _documents(source: Source, kind: str) -> tuple[list[Document], list[Place]]:
    """The files to read, and those passed over for their names."""
    if holds(source) != kind:
        fitting = ", ".join(name for name, format in FORMATS.items() if format.holds == kind)
        raise TirgumError(
            f"the source {source.name} is in the format {source.format}; "
            f"here it must be one that holds {kind} ({fitting})"
        )
    suffixes = FORMATS[source.format].suffixes
    passed_over = []

    def named(member: str) -> str:
        return f"{source.label.rstrip('/')}/{member}" if member else source.label

    def wanted(member: str) -> bool:
        if source.members or not suffixes:
            return source.picks(member)
        if set(suffixes).isdisjoint(PurePosixPath(member.lower()).suffixes):
            passed_over.append(Place(named(member)))
            return False
        return True

    files = unpack(fetch(source), source.label, wanted)
    if not files:
        pattern = source.members or " or ".join(f"*{suffix}" for suffix in suffixes) or "*"
        raise TirgumError(f"{source.label}: holds no file like {pattern}; `members` picks others")
    return [Document(named(name), data, name) for name, data in files.items()], sorted(passed_over)


def _read(source: Source, kind: str) -> Reading[Any]:
    documents, passed_over = _documents(source, kind)
    reader = import_module(f"{__name__}.{source.format.replace('-', '_')}")
    reading: Reading[Any] = reader.read(documents, source)
    for row in reading.rows:
        for text in (row.left, row.right) if kind == "pairs" else (row.text,):
            if len(text.encode()) > MAX_LINE_BYTES:
                place = row.places[0] if kind == "pairs" else row.place
                raise TirgumError(f"{place}: longer than the limit of {MAX_LINE_BYTES:,} bytes")
    for place in passed_over:
        reading.drop(place, f"not named as a file of the format {source.format}")
    return reading


def read_verses(source: Source) -> Reading[Row]:
    reading: Reading[Row] = _read(source, "verses")
    if not any(row.text for row in reading.rows):
        raise TirgumError(f"{source.label}: no verses")
    first_places: dict[Passage, Place] = {}
    for passage, _, place in reading.rows:
        if (first := first_places.setdefault(passage, place)).file != place.file:
            raise TirgumError(f"{place}: {passage} is also in {first}; `members` can pick one")
    return reading


def _whole_units(reading: Reading[Unit], label: str, tags: Sequence[str]) -> Reading[Unit]:
    whole = replace(reading, rows=[])
    for unit in reading.rows:
        if unit.left and unit.right:
            whole.rows.append(unit)
        elif text := unit.left or unit.right:
            lacking = english_name(tags[bool(unit.left)])
            whole.drop(unit.places[bool(unit.right)], f"no {lacking} text", text)
        else:
            whole.drop(unit.places[0], "no text on either side")
    if not whole.rows:
        raise TirgumError(f"{label}: no pair has text on both sides")
    return whole


def _all_units(source: Source, tags: Sequence[str]) -> Reading[Unit]:
    """A source may list its own languages in either order."""
    reading: Reading[Unit] = _read(replace(source, languages=source.languages or tags), "pairs")
    own = [standard_tag(code) or code for code in source.languages]
    if own and [find_tag(tag, own) for tag in tags] == own[::-1]:
        reading.rows = [unit._replace(left=unit.right, right=unit.left) for unit in reading.rows]
    return reading


def read_units(source: Source, tags: Sequence[str]) -> Reading[Unit]:
    """The pairs of a source that holds both sides, whose languages have these tags."""
    return _whole_units(_all_units(source, tags), source.label, tags)


def _check_order(left: Sequence[Document], right: Sequence[Document]) -> None:
    """Files pair up in order, which is wrong if one's namesake stands elsewhere."""
    stems = [PurePosixPath(document.member).stem for document in right]
    named = dict(zip(stems, right, strict=True))
    for first, second, stem in zip(left, right, stems, strict=True):
        own = PurePosixPath(first.member).stem
        if own != stem and own in named:
            raise TirgumError(
                f"{first.name} would be paired with {second.name}, not {named[own].name}; "
                "the two sources must match file for file, and `members` can pick them"
            )


def read_line_pairs(sources: Sequence[Source], tags: Sequence[str]) -> Reading[Unit]:
    """The pairs of two sources that match file for file and line for line."""
    left, right = (_documents(source, "lines")[0] for source in sources)
    labels = [source.label for source in sources]
    if len(left) != len(right):
        raise TirgumError(
            f"{labels[0]} has {len(left)} files but {labels[1]} has {len(right)}; "
            "they must match file for file, and `members` can pick them"
        )
    _check_order(left, right)
    units: list[Unit] = []
    for first, second in zip(left, right, strict=True):
        # A blank line at the end must not make up for one that is missing further up.
        sides = matched_lines(first.segments(), second.segments(), first.name, second.name)
        for number, (one, other) in enumerate(zip(*sides, strict=True), 1):
            places = Place.line(first.name, number), Place.line(second.name, number)
            units.append(Unit(len(units) + 1, one, other, places))
    return _whole_units(Reading(units), " and ".join(labels), tags)


def read_side(source: Source, tags: Sequence[str], side: int = 1) -> Reading[Line]:
    """Any source's text as numbered lines. Of pairs, it is that of the language `tags[side]`."""
    found: Reading[Any]
    if holds(source) == "pairs":
        found = _all_units(source, tags)
        texts = [((unit.left, unit.right)[side], unit.places[side]) for unit in found.rows]
    else:
        found = read_verses(source) if holds(source) == "verses" else _read(source, holds(source))
        texts = [(row.text, row.place) for row in found.rows]
    reading = Reading[Line]([], found.events)
    for number, (text, place) in enumerate(texts, 1):
        if text:
            reading.rows.append(Line(number, text, place))
        else:
            reading.drop(place, "no text")
    if not reading.rows:
        raise TirgumError(f"{source.label}: no text")
    return reading
