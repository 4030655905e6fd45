"""The segmentation methods by name."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any, cast

from tirgum.errors import TirgumError
from tirgum.segment.segmenter import Segmenter

# Each method's module and class. A module is imported only when its method is used.
METHODS = {
    "none": ("whole", "WholeWords"),
    "affix": ("affix", "AffixStemmer"),
    "crf": ("crf", "CrfSegmenter"),
}


def method_class(method: object) -> type[Segmenter]:
    if not isinstance(method, str) or method not in METHODS:
        raise TirgumError(f"unknown segmentation method {method!r} ({', '.join(METHODS)})")
    module, name = METHODS[method]
    return cast(type[Segmenter], getattr(import_module(f"tirgum.segment.{module}"), name))


def learn_segmenter(settings: Mapping[str, Any], lines: Iterable[str]) -> Segmenter:
    """Learn the scheme that one entry of `segmenters` describes, from prepared training text."""
    scheme = method_class(settings.get("method"))
    if unknown := settings.keys() - {"method", *scheme.defaults}:
        raise TirgumError(f"method {scheme.method} has no setting {', '.join(sorted(unknown))}")
    return scheme.learn({**scheme.defaults, **settings}, lines)
