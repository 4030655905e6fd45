"""Ranking a word's whole analyses, by their form and by what unlabelled text says of them.

A first ranker analyses every word of the text. A second also sees how many other words were given
the same stem or root, and analyses them again. The model keeps those analyses: they answer for
known words, and are the evidence for new ones.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from tirgum.segment.labels import labels_path, read_labels
from tirgum.segment.marks import Analysis, parse_marked
from tirgum.segment.ranking.candidates import Affixes, fold, spell, to_analysis, to_candidate
from tirgum.segment.ranking.neighbours import MATE_ATTRIBUTES, Paradigms
from tirgum.segment.ranking.passes import Analysed, choose, learn_ranking
from tirgum.segment.ranking.weights import Weights
from tirgum.segment.segmenter import Segmenter, count_words, record, spelling_of


def _by_word(labels: Iterable[Analysis]) -> Analysed:
    """Each word's commonest label, and of equally common ones the first."""
    chosen: Analysed = {}
    for label, _ in Counter(map(to_candidate, labels)).most_common():
        chosen.setdefault(spell(label), label)
    return dict(sorted(chosen.items()))


def _write(analysed: Analysed) -> str:
    """One marked word a line, in an order that compresses well."""
    order = sorted(analysed, key=lambda word: (analysed[word][1], word))
    return "\n".join(str(to_analysis(analysed[word], word)) for word in order)


def _read(text: str) -> Analysed:
    analysed = {}
    for line in text.splitlines():
        analysis = parse_marked(line)
        if analysis is None:
            raise ValueError(f"{line!r:.80} is not a marked word")
        pieces, stem = tuple(analysis.pieces), analysis.stem
        analysed[analysis.word] = pieces[:stem], pieces[stem], pieces[stem + 1 :]
    return analysed


class Ranker(Segmenter):
    method = "ranker"
    reads_text = True
    settings = {
        "labels": {"type": ["string", "null"], "default": None},
        "c": {"type": "number", "exclusiveMinimum": 0, "default": 1.0},
    }
    model_schema = record(
        labelled={"type": "string"},
        guessed={"type": "string"},
        # The numbers are checked as arrays, since a schema takes seconds over so many.
        weights={"type": "object", "additionalProperties": {"type": "object"}},
    )

    def __init__(self, model: Mapping[str, Any]) -> None:
        super().__init__(model)
        self._labelled = _read(model["labelled"])
        self._known = _read(model["guessed"]) | self._labelled
        self._affixes = Affixes(self._labelled.values(), self.spelling.can_cut)
        self._weights = Weights.load(MATE_ATTRIBUTES, model["weights"])

    @classmethod
    def learn(cls, settings: Mapping[str, Any], lines: Iterable[str]) -> Self:
        spelling = spelling_of(settings)
        labelled = _by_word(read_labels(labels_path(settings), spelling))
        words = {fold(word) for word in count_words(lines, spelling)} - labelled.keys()
        affixes = Affixes(labelled.values(), spelling.can_cut)
        weights, guessed = learn_ranking(labelled, words, affixes, settings["c"])
        return cls(
            {"labelled": _write(labelled), "guessed": _write(guessed), "weights": weights.stored()}
        )

    @cached_property
    def _paradigms(self) -> Paradigms:
        return Paradigms(self._known, self._labelled, self._affixes)

    def analyse(self, word: str) -> Analysis:
        return self.analyse_all([word])[0]

    def analyse_all(self, words: Sequence[str]) -> list[Analysis]:
        folded = list(map(fold, words))
        new = {word: self._affixes.candidates(word) for word in folded if word not in self._known}
        chosen = choose(new, self._paradigms.rows, self._weights) if new else {}
        return [
            to_analysis(self._known.get(key) or chosen[key], word)
            for key, word in zip(folded, words, strict=True)
        ]


SEGMENTER = Ranker
