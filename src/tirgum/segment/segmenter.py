"""What every scheme has in common."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Self

from tirgum.segment.marks import Analysis
from tirgum.segment.words import is_word

_TOKEN = re.compile(r"\S+")


class Segmenter(ABC):
    """A way of cutting words. Its `model` is plain JSON data, and is all that it needs."""

    method: ClassVar[str]
    settings: ClassVar[Mapping[str, Mapping[str, Any]]]  # a JSON schema for each, with its default
    model_schema: ClassVar[Mapping[str, Any]]

    def __init__(self, model: Mapping[str, Any]) -> None:
        self.model = model
        self._marked: dict[str, str] = {}

    @classmethod
    def defaults(cls) -> dict[str, Any]:
        return {name: schema["default"] for name, schema in cls.settings.items()}

    @classmethod
    @abstractmethod
    def learn(cls, settings: Mapping[str, Any], lines: Iterable[str]) -> Self:
        """Learn from training text, with a value in `settings` for each of the class's."""

    @abstractmethod
    def analyse(self, word: str) -> Analysis:
        """Cut one transliterated Tigrinya word."""

    def segment(self, line: str) -> str:
        """Cut the Tigrinya words among prepared Latin tokens, and leave all else as it is."""
        return _TOKEN.sub(self._mark, line)

    def _mark(self, match: re.Match[str]) -> str:
        token = match[0]
        if token not in self._marked:
            self._marked[token] = str(self.analyse(token)) if is_word(token) else token
        return self._marked[token]


def count(default: int, minimum: int = 1) -> dict[str, Any]:
    """The JSON schema of a setting that is a whole number."""
    return {"type": "integer", "minimum": minimum, "default": default}


def record(**fields: Mapping[str, Any]) -> dict[str, Any]:
    """The JSON schema of an object with just these fields."""
    return {
        "type": "object",
        "properties": fields,
        "required": list(fields),
        "additionalProperties": False,
    }
