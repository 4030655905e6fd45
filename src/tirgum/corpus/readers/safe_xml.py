"""XML from strangers: no entities, limited nesting, and the line of every element."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from xml.parsers import expat

from tirgum.corpus.readers.reading import Document, Reading
from tirgum.corpus.verses.passages import Place
from tirgum.errors import TirgumError

MAX_DEPTH = 100
_CHUNK_BYTES = 1 << 20
# XML forbids most control characters, but programs copy them in from the documents that they read.
_CONTROL = re.compile(
    rb"[\x01-\x08\x0b\x0c\x0e-\x1f]|&#(?:x0*(?:1?[0-8bcef]|1[9ad])|0*(?:[0-8]|1[124-9]|2\d|3[01]));",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Element:
    tag: str  # in lower case, with no prefix, as are the attributes' names
    attributes: dict[str, str]
    place: Place
    content: list["str | Element"] = field(default_factory=list)

    def children(self, tag: str) -> list["Element"]:
        return [part for part in self.content if isinstance(part, Element) and part.tag == tag]

    def text(self, stand_in: Callable[["Element"], str | None] = lambda element: None) -> str:
        """All text inside, except where `stand_in` gives a string for an element."""
        parts = []
        for part in self.content:
            text = part if isinstance(part, str) else stand_in(part)
            parts.append(
                part.text(stand_in) if text is None and isinstance(part, Element) else text
            )
        return "".join(filter(None, parts))


def _plain(name: str) -> str:
    return name.rpartition(":")[2].lower()


def _without_controls(document: Document, reading: Reading[Any]) -> tuple[bytes, str | None]:
    """The content with a space for each control character, and its encoding if that has changed."""
    content, encoding = document.content, None
    if content.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        with suppress(UnicodeDecodeError):  # the parser will say where
            content, encoding = content.decode("utf-16").encode(), "utf-8"
    if 0 in content[:4]:  # still UTF-16, where these bytes are parts of letters
        return content, encoding
    line, counted = 1, 0
    for control in _CONTROL.finditer(content):
        line, counted = line + content.count(b"\n", counted, control.start()), control.start()
        shown = control[0].decode() if control[0][1:] else f"U+{control[0][0]:04X}"
        reading.change(Place.line(document.name, line), "a control character removed", shown)
    return _CONTROL.sub(b" ", content), encoding


def read_elements(
    document: Document,
    root: str,
    tags: Container[str],
    reading: Reading[Any],
    synonyms: Mapping[str, str] | None = None,
) -> Iterator[Element]:
    """The outermost elements with these tags, whole. The file says what its encoding is."""
    content, encoding = _without_controls(document, reading)
    parser = expat.ParserCreate(encoding)
    parser.buffer_text = True
    opened: list[Element | None] = []  # None for an element outside the wanted ones
    done: list[Element] = []

    def here() -> Place:
        return Place.line(document.name, parser.CurrentLineNumber)

    def start(name: str, attributes: dict[str, str]) -> None:
        tag = (synonyms or {}).get(_plain(name), _plain(name))
        if not opened and tag != root:
            raise TirgumError(f"{here()}: starts with <{name}>, not <{root}>; check `format`")
        if len(opened) == MAX_DEPTH:
            raise TirgumError(f"{here()}: XML nested deeper than the limit of {MAX_DEPTH}")
        parent, element = opened[-1] if opened else None, None
        if parent or tag in tags:
            element = Element(tag, {_plain(key): text for key, text in attributes.items()}, here())
            if parent:
                parent.content.append(element)
        opened.append(element)

    def end(name: str) -> None:
        if (element := opened.pop()) and not (opened and opened[-1]):
            done.append(element)

    def characters(text: str) -> None:
        if element := opened[-1]:
            element.content.append(text)

    def refuse_entity(name: str, *details: object) -> None:
        raise TirgumError(f"{here()}: the XML entity {name!r} is refused; write out its text")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = characters
    parser.EntityDeclHandler = parser.SkippedEntityHandler = refuse_entity
    for at in range(0, len(content) + 1, _CHUNK_BYTES):
        try:
            parser.Parse(content[at : at + _CHUNK_BYTES], at + _CHUNK_BYTES > len(content))
        except expat.ExpatError as error:
            cause = f"not XML, or not in the encoding it states: {expat.ErrorString(error.code)}"
            raise TirgumError(f"{document.name}, line {error.lineno}: {cause}") from None
        except (LookupError, ValueError) as error:
            raise TirgumError(f"{here()}: {error}; save it as UTF-8") from None
        yield from done
        done.clear()
