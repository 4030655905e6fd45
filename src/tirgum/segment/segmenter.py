"""What every scheme has in common."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, ClassVar, Self

from tirgum.segment.marks import Analysis
from tirgum.segment.words import AS_WRITTEN, TRANSLITERATED, Spelling
from tirgum.text.escape import unescape
from tirgum.text.geez import is_geez
from tirgum.text.language import TIGRINYA, Language

BATCH_SIZE = 100_000  # word types: a Bible's worth

_LANGUAGE = "target"  # the key that names it in a stored model, whichever side it is
_TOKEN = re.compile(r"\S+")
_SIGN = """[.,:;?!()"'«»“”‘’…]"""
_EDGE_PUNCTUATION = re.compile(rf"((?<!\S){_SIGN}++|(?<!{_SIGN}){_SIGN}++(?!\S))")


class Segmenter(ABC):
    """A way of cutting words. Its `model` is plain JSON data, and is all that it needs."""

    method: ClassVar[str]
    settings: ClassVar[Mapping[str, Mapping[str, Any]]]  # a JSON schema for each, with its default
    model_schema: ClassVar[Mapping[str, Any]]
    reads_text: ClassVar[bool] = False  # only then does the workflow give `learn` any lines

    def __init_subclass__(cls) -> None:
        """Let every method's model name its language, which `learn_segmenter` adds."""
        if schema := vars(cls).get("model_schema"):
            named = record(language={"type": "string"}, transliterate={"type": "boolean"})
            cls.model_schema = schema | {"properties": schema["properties"] | {_LANGUAGE: named}}

    def __init__(self, model: Mapping[str, Any]) -> None:
        self.model = model
        self.language = _language_of(model)
        self.spelling = spelling_of(model)
        self._marked: dict[str, str] = {}

    @classmethod
    def defaults(cls) -> dict[str, Any]:
        return {name: schema["default"] for name, schema in cls.settings.items()}

    @classmethod
    def check(cls, settings: Mapping[str, Any]) -> None:
        """Raise TirgumError, before any job, for what the settings' schemas cannot catch."""
        return

    @classmethod
    def input_files(cls, settings: Mapping[str, Any]) -> list[Path]:
        """What the scheme reads besides text and `labels`. A change to one reruns it."""
        return []

    @classmethod
    @abstractmethod
    def learn(cls, settings: Mapping[str, Any], lines: Iterable[str]) -> Self:
        """Learn from training text, with a value in `settings` for each of the class's."""

    @abstractmethod
    def analyse(self, word: str) -> Analysis:
        """Cut one word."""

    def analyse_all(self, words: Sequence[str]) -> list[Analysis]:
        """Cut up to BATCH_SIZE words. A method overrides this if it gains from batches."""
        return list(map(self.analyse, words))

    def trust(self) -> Self:
        """Allow the code that a stored plug-in names to run. Other methods name none."""
        return self

    def segment(self, line: str) -> str:
        """Cut the words among prepared tokens, and leave all else as it is."""
        return self.segment_lines([line])[0]

    def segment_lines(self, lines: Iterable[str]) -> list[str]:
        """Segment many lines, analysing each new word once, in batches."""
        lines = list(lines)
        marked = self._marked
        new = dict.fromkeys(t for line in lines for t in line.split() if t not in marked)
        words = list(filter(self.spelling.is_word, new))
        for start in range(0, len(words), BATCH_SIZE):
            batch = words[start : start + BATCH_SIZE]
            marked.update(zip(batch, map(str, self.analyse_all(batch)), strict=True))
        marked.update((token, token) for token in new if token not in marked)
        return [_TOKEN.sub(lambda match: marked[match[0]], line) for line in lines]

    def segment_text(self, lines: Iterable[str]) -> list[str]:
        """Segment raw lines or tokens. Transliterated lines keep their spacing and their signs."""
        parts = [_EDGE_PUNCTUATION.split(self._prepared(line)) for line in lines]
        segmented = iter(self.segment_lines(chain.from_iterable(parts)))
        return ["".join(islice(segmented, len(line))) for line in parts]

    def _prepared(self, line: str) -> str:
        if self.language.transliterate:
            return self.language.prepare(line) if is_geez(line) else line
        return self.language.prepare(unescape(line))  # the line may be tokens already


def naming(language: Language) -> dict[str, Any]:
    """What settings and models hold to name their language. Transliterated Tigrinya needs none."""
    named = {"language": language.tag, "transliterate": language.transliterate}
    return {} if language == TIGRINYA else {_LANGUAGE: named}


def _language_of(settings_or_model: Mapping[str, Any]) -> Language:
    named = settings_or_model.get(_LANGUAGE)
    return Language.stored(named["language"], named["transliterate"]) if named else TIGRINYA


def spelling_of(settings_or_model: Mapping[str, Any]) -> Spelling:
    return TRANSLITERATED if _language_of(settings_or_model).transliterate else AS_WRITTEN


def count_words(lines: Iterable[str], spelling: Spelling) -> dict[str, int]:
    """Each word's count: most frequent first, then by spelling, whatever the order of the lines."""
    tokens = Counter(token for line in lines for token in line.split())
    words = sorted(filter(spelling.is_word, tokens), key=lambda word: (-tokens[word], word))
    return {word: tokens[word] for word in words}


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
