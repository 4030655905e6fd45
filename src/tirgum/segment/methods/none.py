"""The baseline scheme, which cuts nothing."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from tirgum.segment.marks import Analysis
from tirgum.segment.segmenter import Segmenter, record


class WholeWords(Segmenter):
    method = "none"
    settings = {}
    model_schema = record()

    @classmethod
    def learn(cls, settings: Mapping[str, Any], lines: Iterable[str]) -> Self:
        return cls({})

    def analyse(self, word: str) -> Analysis:
        return Analysis((word,), 0)


SEGMENTER = WholeWords
