"""Plain English to Tigrinya in Ge'ez script, with a model that the workflow trained."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

from tirgum.segment.marks import desegment
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.store import load_model
from tirgum.text.english import prepare_english
from tirgum.text.escape import escape, unescape
from tirgum.text.tigrinya import restore_tigrinya
from tirgum.text.transliterate import to_latin


def _as_written(token: str) -> str:
    """Mark a copied English token as Latin, or it would be read as transliterated Tigrinya."""
    return escape(to_latin(unescape(token)))


class Translator:
    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder

    @classmethod
    def load(cls, folder: str | Path, threads: int = 1) -> Self:
        return cls(Decoder(load_model(Path(folder)), threads, copy=_as_written))

    def stream(self, texts: Iterable[str]) -> Iterator[str]:
        for tokens in self._decoder.translate(map(prepare_english, texts)):
            yield restore_tigrinya(desegment(tokens))

    def translate(self, texts: Iterable[str]) -> list[str]:
        return list(self.stream([texts] if isinstance(texts, str) else texts))
