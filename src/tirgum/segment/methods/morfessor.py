"""Morfessor Baseline: the morphs that describe the words of a text most briefly."""

import math
import random
from collections.abc import Iterable, Mapping
from typing import Any, Self

from tirgum.segment.marks import Analysis, around_longest
from tirgum.segment.segmenter import count
from tirgum.segment.subwords import SubwordSegmenter, TrainingWords, letters_of

_DECIMALS = 6  # of a stored score
_DAMPENING = {"types": lambda n: 1, "log": lambda n: round(math.log2(n + 1)), "tokens": lambda n: n}


def fit(words: TrainingWords, settings: Mapping[str, Any]) -> Any:
    """Train a `morfessor.BaselineModel`."""
    import morfessor

    morfessor.utils.show_progress_bar = False
    model = morfessor.BaselineModel(corpusweight=settings["corpus_weight"])
    model.load_data(
        ((number, word) for word, number in words.counts.items()),
        count_modifier=_DAMPENING[settings["counts"]],
    )
    # Morfessor shuffles with Python's shared generator, which the caller may be using.
    state = random.getstate()
    random.seed(settings["seed"])
    try:
        model.train_batch(max_epochs=settings["max_epochs"])
    finally:
        random.setstate(state)
    return model


class Morphs(SubwordSegmenter):
    method = "morfessor"
    settings = {
        "corpus_weight": {"type": "number", "exclusiveMinimum": 0, "default": 1.0},
        "counts": {"enum": list(_DAMPENING), "default": "types"},
        "max_words": count(20_000),
        "max_epochs": count(10),
        "seed": count(1, minimum=0),
    }

    @classmethod
    def learn(cls, settings: Mapping[str, Any], lines: Iterable[str]) -> Self:
        words = TrainingWords(settings, lines, settings["max_words"])
        morphs = fit(words, settings).get_constructions()
        word_ends = sum(map(_DAMPENING[settings["counts"]], words.counts.values()))
        total = word_ends + sum(number for _, number in morphs)
        pieces = {
            words.spell(morph): round(math.log(number / total), _DECIMALS)
            for morph, number in morphs
        }
        return cls({"pieces": pieces})

    def analyse(self, word: str) -> Analysis:
        return around_longest(self.likeliest_pieces(letters_of(word, self.spelling)))


SEGMENTER = Morphs
