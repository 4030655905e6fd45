"""The segmentation methods. Each is the module of its name, and is imported only when used."""

import pkgutil
from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any, cast

from tirgum.errors import TirgumError
from tirgum.segment.segmenter import Segmenter, naming
from tirgum.text.language import TIGRINYA, Language

METHODS = [module.name for module in pkgutil.iter_modules(__path__)]

_SOURCES = {"type": "array", "items": {"type": "string"}, "uniqueItems": True}


def method_class(method: object) -> type[Segmenter]:
    if method not in METHODS:
        raise TirgumError(f"unknown segmentation method {method!r} ({', '.join(METHODS)})")
    return cast(type[Segmenter], import_module(f"{__name__}.{method}").SEGMENTER)


def full_settings(settings: Mapping[str, Any], language: Language = TIGRINYA) -> dict[str, Any]:
    """One entry of `segmenters`, checked, with the defaults for whatever it leaves out."""
    import jsonschema

    scheme = method_class(settings.get("method"))
    schemas = {**scheme.settings, "unlabelled": _SOURCES}
    if unknown := settings.keys() - {"method", *schemas}:
        names = ", ".join(sorted(map(str, unknown)))
        raise TirgumError(f"method {scheme.method} has no setting {names}")
    if settings.get("unlabelled") and not scheme.reads_text:
        raise TirgumError(f"unlabelled: method {scheme.method} does not learn from text")
    filled = {**scheme.defaults(), **settings}
    for error in jsonschema.Draft202012Validator({"properties": schemas}).iter_errors(filled):
        raise TirgumError(f"{error.path[0]}: {error.message}")
    for name, schema in scheme.settings.items():
        # JSON Schema takes 5.0 for an integer, and Python does not.
        if isinstance(filled[name], float) and "integer" in schema.get("type", ()):
            filled[name] = int(filled[name])
    if "labels" in filled and not filled["labels"] and not language.is_latin_tigrinya:
        raise TirgumError(
            f"method {scheme.method} learns from labelled words, and ours are transliterated "
            f"Tigrinya, which the {language.name} side is not; set `labels` to a file of your own, "
            "or use a method that learns from text (affix, morfessor, bpe, unigram)"
        )
    scheme.check(filled)
    return filled


def learn_segmenter(
    settings: Mapping[str, Any], lines: Iterable[str], language: Language = TIGRINYA
) -> Segmenter:
    """Learn the scheme that one entry of `segmenters` describes, from prepared training text."""
    scheme = method_class(settings.get("method"))
    filled = full_settings(settings, language)
    if not (named := naming(language)):
        return scheme.learn(filled, lines)
    return scheme({**scheme.learn(filled | named, lines).model, **named}).trust()
