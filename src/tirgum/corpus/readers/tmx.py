"""A translation memory: `<tu>` units, each with a `<tuv>` for a language."""

from collections import Counter

from tirgum.corpus.readers.reading import Document, Reading, Unit, one_line
from tirgum.corpus.readers.safe_xml import Element, read_elements
from tirgum.corpus.sources import Source
from tirgum.errors import TirgumError
from tirgum.text.language_names import standard_tag

# These hold the original document's formatting codes, where <hi> holds text.
_CODES = {"bpt", "ept", "it", "ph", "ut"}


def read(documents: list[Document], source: Source) -> Reading[Unit]:
    reading = Reading[Unit]()
    seen = Counter[str]()
    for document in documents:
        for unit in read_elements(document, "tmx", ["tu"], reading):
            variants = unit.children("tuv")
            seen.update(map(_language, variants))
            left, right = (_side(variants, code, reading) for code in source.languages)
            places = unit.place, unit.place
            reading.rows.append(Unit(len(reading.rows) + 1, left, right, places))
    for code in source.languages:
        if not any(_is_kind_of(language, code) for language in seen):
            raise TirgumError(
                f"{source.label}: no unit is in the language {code!r}; it has "
                f"{', '.join(sorted(seen)) or 'none'}, of which `languages` can name two"
            )
    return reading


def _tag(code: str) -> str:
    return (standard_tag(code) or code).lower()


def _language(variant: Element) -> str:
    return _tag(variant.attributes.get("lang", ""))


def _is_kind_of(language: str, code: str) -> bool:
    """`ti-er` is a kind of `ti`, but not of `ti-et`."""
    return f"{language}-".startswith(f"{_tag(code)}-")


def _side(variants: list[Element], code: str, reading: Reading[Unit]) -> str:
    def without_codes(element: Element) -> str | None:
        if element.tag not in _CODES:
            return None
        native = element.text()
        reading.change(element.place, "inline markup removed", native)
        # A lone code stands for a break, a tab or a picture, each of which parts words.
        return " " if element.tag == "ph" else ""

    fitting = [variant for variant in variants if _is_kind_of(_language(variant), code)]
    chosen = ""
    for variant in sorted(fitting, key=lambda variant: _language(variant) != _tag(code)):
        text = one_line(" ".join(seg.text(without_codes) for seg in variant.children("seg")))
        if chosen and text:
            reading.drop(variant.place, f"a second text in the language {code}", text)
        chosen = chosen or text
    return chosen
