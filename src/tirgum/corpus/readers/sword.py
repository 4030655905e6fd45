"""A SWORD Bible module: `mods.d/` and `modules/`, in a folder or an archive.

pysword gives the numberings. Its reader is not used: it takes a damaged block for empty verses,
repeats the text of a range for each verse, and inflates a whole book again for every verse.
"""

import html
import posixpath
import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from pysword.books import BibleStructure
from pysword.canons import canons

from tirgum.corpus.archive import Allowance
from tirgum.corpus.readers.reading import (
    NOTE_GAP,
    Document,
    Reading,
    extended,
    without_empty_books,
    without_gaps,
)
from tirgum.corpus.sources import Source
from tirgum.corpus.verses.books import book_number
from tirgum.corpus.verses.passages import Passage, Place, Row
from tirgum.errors import TirgumError, errors_at

# A verse's entry in the index, by driver: the block if there are blocks, then start and size.
_ENTRIES = {"ztext": "<IIH", "ztext4": "<III", "rawtext": "<IH", "rawtext4": "<II"}
_BLOCK_ENTRY = struct.Struct("<III")  # start, size, and size when inflated

_ASIDES = {"note": "a note", "RF": "a note", "title": "a heading", "TS": "a heading"}
_ASIDE_END = {"note": "</note>", "RF": "<Rf>", "title": "</title>", "TS": "<Ts>"}
_BREAKS = {"lb", "l", "lg", "p", "div", "br", "milestone", "CM", "CL"}
_TAG = re.compile(r"<(/?)(\w*)[^<>]*>")


class _Settings(NamedTuple):
    folder: str
    driver: str
    block_letter: str
    numbering: str
    marked_up: bool
    encodings: list[str]


def read(documents: list[Document], source: Source) -> Reading[Row]:
    files = {document.member.lower(): document.content for document in documents}
    with errors_at(source.label):
        settings = _settings(documents)
    allowance = Allowance("the module", sum(map(len, files.values())))
    reading = Reading[Row]()
    for testament in ("ot", "nt"):
        with errors_at(source.label):
            slots = list(_slots(files, settings, testament, allowance))
        last_entry = None
        for verse, entry, content in slots:
            place = Place(source.label, str(verse))
            if content and entry == last_entry:  # the verses of a range share one text
                reading.rows[-1] = extended(reading.rows[-1], verse, place, reading)
                continue
            text = _decode(content, settings.encodings, place)
            text = _without_markup(text, place, reading) if settings.marked_up else text
            reading.rows.append(Row(verse, without_gaps(text), place))
            last_entry = entry
    return Reading(without_empty_books(reading.rows), reading.events)


def _settings(documents: list[Document]) -> _Settings:
    confs = [conf for conf in documents if re.search(r"(^|/)mods\.d/[^/]*\.conf$", conf.member)]
    if len(confs) != 1:
        raise TirgumError(f"a SWORD module has one file mods.d/*.conf, but this has {len(confs)}")
    lines = [line.decode("latin-1").lower() for line in confs[0].content.splitlines()]
    conf = {key.strip(): text.strip() for key, _, text in (line.partition("=") for line in lines)}
    allowed = {
        "moddrv": ("", _ENTRIES),
        "compresstype": ("zip", ["zip", "bzip2", "xz"]),
        "blocktype": ("chapter", ["book", "chapter", "verse"]),
        "versification": ("kjv", canons),
        "encoding": ("", ["", "utf-8", "latin-1"]),
    }
    for key, (default, known) in allowed.items():
        if conf.setdefault(key, default) not in known:
            choices = ", ".join(filter(None, known))
            raise TirgumError(f"{confs[0].member}: {key} is {conf[key]!r}; we read {choices}")
    if "cipherkey" in conf:
        raise TirgumError("the module is enciphered")
    top = posixpath.dirname(posixpath.dirname(confs[0].member.lower()))
    return _Settings(
        posixpath.normpath(posixpath.join(top, conf.get("datapath", ""))),
        conf["moddrv"],
        conf["blocktype"][0],
        conf["versification"],
        conf.get("sourcetype") in ("osis", "thml", "gbf"),
        {"utf-8": ["utf-8"], "latin-1": ["cp1252"], "": ["utf-8", "cp1252"]}[conf["encoding"]],
    )


def _slots(
    files: dict[str, bytes], settings: _Settings, testament: str, allowance: Allowance
) -> Iterator[tuple[Passage, tuple[int, ...], bytes]]:
    """Each verse of a testament, if the module has it, with its index entry and its bytes."""
    stem, blocks = f"{settings.folder}/{testament}", settings.driver.startswith("z")
    names = [f"{stem}.{settings.block_letter}z{part}" for part in "vzs"]
    names = names if blocks else [f"{stem}.vss", stem]
    if missing := [name for name in names if name not in files]:
        other_testament = f"{settings.folder}/{'nt' if testament == 'ot' else 'ot'}"
        if missing == names and names[0].replace(stem, other_testament) in files:
            return
        raise TirgumError(f"{missing[0]} is missing, which the .conf file calls for")
    index, data = files[names[0]], files[names[1]]

    @lru_cache(maxsize=1)
    def block(number: int) -> bytes:
        start, size, _ = _BLOCK_ENTRY.unpack_from(files[names[2]], number * _BLOCK_ENTRY.size)
        return allowance.inflate(data[start : start + size], names[1])

    layout = struct.Struct(_ENTRIES[settings.driver])
    for verse, at in _verses(settings.numbering, testament):
        if at * layout.size >= len(index):  # an index may stop after the last verse with text
            return
        try:
            *number, start, size = entry = layout.unpack_from(index, at * layout.size)
            content = (block(*number) if blocks and size else data)[start : start + size]
        except struct.error:
            content, size = b"", 1
        if len(content) != size:
            raise TirgumError(f"{names[0]}: damaged or cut short at {verse}")
        allowance.spend(size)
        yield verse, entry, content


def _verses(numbering: str, testament: str) -> Iterator[tuple[Passage, int]]:
    """Each verse, with its place in the testament's index."""
    structure = BibleStructure(numbering, [testament])
    for book in structure.get_books()[testament]:
        passages = [
            Passage.of(book_number(book.osis_name), chapter, verse)
            for chapter, length in enumerate(book.chapter_lengths, 1)
            for verse in range(1, length + 1)
        ]
        yield from zip(passages, structure.ref_to_indicies(book.name)[testament], strict=True)


def _decode(content: bytes, encodings: list[str], place: Place) -> str:
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            return content.decode(encoding).replace("\0", "")
    raise TirgumError(f"{place}: not in the encoding that the module states")


def _without_markup(markup: str, place: Place, reading: Reading[Row]) -> str:
    parts, at = [], 0
    while tag := _TAG.search(markup, at):
        parts += [markup[at : tag.start()], " " if tag[2] in _BREAKS else ""]
        at = tag.end()
        if tag[2] in _ASIDES and not tag[1] and not tag[0].endswith("/>"):
            if (end := markup.find(_ASIDE_END[tag[2]], at)) < 0:
                end = len(markup)
                reading.change(place, f"{_ASIDES[tag[2]]} with no end, taken to end with its verse")
            reading.drop(place, _ASIDES[tag[2]], html.unescape(_TAG.sub("", markup[at:end])))
            parts.append(NOTE_GAP)
            at = end
    return html.unescape("".join(parts) + markup[at:])
