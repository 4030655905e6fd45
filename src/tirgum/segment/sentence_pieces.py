"""SentencePiece's two models: training them, and marking their pieces."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from io import BytesIO
from typing import Any, Self

from tirgum.errors import TirgumError
from tirgum.segment.marks import Analysis
from tirgum.segment.segmenter import count
from tirgum.segment.subwords import SubwordSegmenter, TrainingWords, letters_of

WORD_START = "▁"

_RESERVED = 2  # pieces: WORD_START, and the one for unknown letters
_DECIMALS = 5  # of a stored score, which was a 32-bit float


def fit(words: TrainingWords, model_type: str, vocabulary: int) -> Any:
    """Train a `SentencePieceProcessor`. On all the words and one thread, nothing is random."""
    import sentencepiece

    if vocabulary < (least := len(words.letters) + _RESERVED):
        raise TirgumError(f"vocabulary: {vocabulary} is too few; the letters alone need {least}")
    stored = BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(f"{word}\t{number}" for word, number in words.counts.items()),
        input_format="tsv",
        model_writer=stored,
        model_type=model_type,
        vocab_size=vocabulary,
        hard_vocab_limit=False,  # a small text has fewer pieces to give
        character_coverage=1.0,
        normalization_rule_name="identity",
        split_by_unicode_script=False,
        bos_id=-1,
        eos_id=-1,
        num_threads=1,
        minloglevel=2,
    )
    return sentencepiece.SentencePieceProcessor(model_proto=stored.getvalue())


class SentencePieces(SubwordSegmenter):
    settings = {"vocabulary": count(4000) | {"maximum": 1_000_000}}

    @classmethod
    def learn(cls, settings: Mapping[str, Any], lines: Iterable[str]) -> Self:
        words = TrainingWords(settings, lines)
        model = fit(words, cls.method, settings["vocabulary"])
        pieces = {
            words.spell(model.id_to_piece(number)): round(model.get_score(number), _DECIMALS)
            for number in range(len(model))
            if not model.is_unknown(number)
        }
        return cls({"pieces": pieces})

    @abstractmethod
    def group(self, letters: list[str]) -> list[str]:
        """Join letters, of which the first is WORD_START, into pieces."""

    def analyse(self, word: str) -> Analysis:
        """All pieces but the first are suffixes, so the marks say only what WORD_START did."""
        first, *rest = self.group([WORD_START, *letters_of(word, self.spelling)])
        return Analysis(tuple(filter(None, [first.removeprefix(WORD_START), *rest])), 0)
