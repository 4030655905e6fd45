"""The segmentation methods. Each is the module of its name, and is imported only when used."""

import pkgutil
from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any, cast

from tirgum.errors import TirgumError
from tirgum.segment.segmenter import Segmenter

METHODS = [module.name for module in pkgutil.iter_modules(__path__)]


def method_class(method: object) -> type[Segmenter]:
    if method not in METHODS:
        raise TirgumError(f"unknown segmentation method {method!r} ({', '.join(METHODS)})")
    return cast(type[Segmenter], import_module(f"{__name__}.{method}").SEGMENTER)


def full_settings(settings: Mapping[str, Any]) -> dict[str, Any]:
    """One entry of `segmenters`, checked, with the defaults for whatever it leaves out."""
    import jsonschema

    scheme = method_class(settings.get("method"))
    if unknown := settings.keys() - {"method", *scheme.settings}:
        raise TirgumError(f"method {scheme.method} has no setting {', '.join(sorted(unknown))}")
    filled = {**scheme.defaults(), **settings}
    for error in jsonschema.Draft202012Validator({"properties": scheme.settings}).iter_errors(
        filled
    ):
        raise TirgumError(f"{error.path[0]}: {error.message}")
    return filled


def learn_segmenter(settings: Mapping[str, Any], lines: Iterable[str]) -> Segmenter:
    """Learn the scheme that one entry of `segmenters` describes, from prepared training text."""
    return method_class(settings.get("method")).learn(full_settings(settings), lines)
