"""What the methods that learn a list of scored pieces from text have in common.

Their libraries train them. The lists are then kept as plain data and searched here, because
Morfessor's model files are pickles and SentencePiece's go unchecked to native code.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, islice, pairwise
from typing import Any

from tirgum.errors import TirgumError
from tirgum.segment.segmenter import Segmenter, count_words, record, spelling_of
from tirgum.segment.words import Spelling

MAX_WORD = 200  # characters; a longer token is left whole, as the searches are quadratic

_PRIVATE_USE = 0xF0000
_UNKNOWN_PENALTY = 10  # below the worst piece's score, as in SentencePiece


def letters_of(word: str, spelling: Spelling) -> list[str]:
    """The word cut wherever it may be, so that `sh` and `kW` are one letter each."""
    if len(word) > MAX_WORD:
        return [word]
    cuts = [at for at in range(1, len(word)) if spelling.can_cut(word, at)]
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


class TrainingWords:
    """Word counts with one character for each letter, so a library can try no forbidden cut."""

    def __init__(
        self, settings: Mapping[str, Any], lines: Iterable[str], most: int | None = None
    ) -> None:
        spelling = spelling_of(settings)
        codes: dict[str, str] = {}
        self.counts: dict[str, int] = {}
        for word, count in islice(count_words(lines, spelling).items(), most):
            if len(word) <= MAX_WORD:
                letters = letters_of(word, spelling)
                coded = (codes.setdefault(each, chr(_PRIVATE_USE + len(codes))) for each in letters)
                self.counts["".join(coded)] = count
        if not self.counts:
            raise TirgumError(
                f"method {settings['method']} found no words to learn from; the text must be "
                "tokens, and transliterated unless the corpus has `transliterate: false`"
            )
        self.letters = {ord(code): letter for letter, code in codes.items()}

    def spell(self, piece: str) -> str:
        return piece.translate(self.letters)


class SubwordSegmenter(Segmenter):
    reads_text = True
    # The scores are checked in `__init__`, since a schema is slow over so many.
    model_schema = record(pieces={"type": "object", "minProperties": 1})

    def __init__(self, model: Mapping[str, Any]) -> None:
        super().__init__(model)
        self._scores: Mapping[str, float] = model["pieces"]
        if not all(map(math.isfinite, self._scores.values())):
            raise ValueError("a piece's score is not a finite number")
        self._unknown = min(self._scores.values()) - _UNKNOWN_PENALTY

    def likeliest_pieces(self, letters: Sequence[str]) -> list[str]:
        """The pieces whose scores have the highest sum. An unknown letter is a piece alone."""
        word = "".join(letters)
        cuts = [0, *accumulate(map(len, letters))]
        score_of = self._scores.get
        best = {0: (0.0, 0)}  # for each cut: the best score up to it, and the cut before
        for last, end in pairwise(cuts):
            top, back = best[last][0] + score_of(word[last:end], self._unknown), last
            for start, (before, _) in best.items():
                if (score := score_of(word[start:end])) is not None and before + score > top:
                    top, back = before + score, start
            best[end] = top, back
        pieces = []
        end = len(word)
        while end:
            start = best[end][1]
            pieces.append(word[start:end])
            end = start
        return pieces[::-1]
