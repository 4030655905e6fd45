"""The units that the network writes: frequent morphemes whole, and rare ones in parts."""

import re
from collections.abc import Iterable
from io import BytesIO
from itertools import chain
from typing import Self

import numpy as np
from sentencepiece import SentencePieceProcessor, SentencePieceTrainer

from tirgum.hybrid.settings import MAX_SOURCE
from tirgum.support.arrays import Array, Ragged, offsets_of

SPACE = "▁"  # SentencePiece reads it as one
# Piece FIRST_COPY + n stands for the source's token n, which has no translation.
UNKNOWN, START, END, FIRST_COPY, FIRST_TEXT = 0, 1, 2, 3, 3 + MAX_SOURCE
COPY = re.compile("\0([0-9]+)\0")  # such a piece in text, which otherwise never holds a NUL
_TEXT_PIECES = 2900


def copies_in(pieces: Iterable[int]) -> list[int]:
    return [piece for piece in pieces if FIRST_COPY <= piece < FIRST_TEXT]


class Pieces:
    def __init__(self, stored: Array) -> None:
        """`stored` holds the bytes of a SentencePiece model."""
        self.stored = stored
        self._model = SentencePieceProcessor(model_proto=stored.tobytes())
        self.texts: list[str] = self._model.id_to_piece(list(range(len(self._model))))
        self._spellings = [text.replace(SPACE, " ") for text in self.texts]
        self._spellings[FIRST_COPY:FIRST_TEXT] = map(" \0{}\0 ".format, range(MAX_SOURCE))

    @classmethod
    def learn(cls, lines: list[str]) -> Self:
        stored, letters = BytesIO(), set("".join("".join(lines).split()))
        SentencePieceTrainer.train(
            sentence_iterator=iter(lines),
            model_writer=stored,
            model_type="bpe",
            vocab_size=FIRST_TEXT + max(_TEXT_PIECES, 2 * len(letters)),
            hard_vocab_limit=False,
            control_symbols=[f"<{place}>" for place in range(MAX_SOURCE)],
            character_coverage=1.0,
            required_chars="".join(sorted(letters)),  # even those that only `<s>` holds
            normalization_rule_name="identity",
            split_by_unicode_script=False,
            max_sentence_length=1 << 30,
            num_threads=1,
            minloglevel=2,
        )
        return cls(np.frombuffer(stored.getvalue(), np.uint8))

    def encode(self, tokens: list[str]) -> Ragged:
        rows = self._model.encode(tokens, num_threads=1)
        items = np.fromiter(chain.from_iterable(rows), np.int16)
        return Ragged(items, offsets_of(list(map(len, rows))))

    def decode(self, pieces: Iterable[int]) -> str:
        return " ".join("".join(map(self._spellings.__getitem__, pieces)).split())
