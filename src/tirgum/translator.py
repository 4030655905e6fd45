"""Plain English to text in a model's target language, such as Tigrinya in Ge'ez script."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, tee
from pathlib import Path
from typing import NamedTuple, Self

from tirgum.errors import TirgumError
from tirgum.plain.output import writer_for
from tirgum.plain.source import COPY, WALLS, Sentence, check_is_english
from tirgum.recipes.best.model import BestModel
from tirgum.recipes.engine import engine_of
from tirgum.recipes.store import load_model
from tirgum.smt.decoder.decoder import BATCH_LINES
from tirgum.smt.decoder.faithful import Rules
from tirgum.smt.model import Model
from tirgum.smt.progress import Advance, unwatched
from tirgum.smt.store import SETTINGS_FILE
from tirgum.text.target import Target
from tirgum.text.verbatim import numbers_and_brackets

# Different morphemes can join into one text, so this many times more are asked for.
_SPARE_TRANSLATIONS = 4


class Alternative(NamedTuple):
    text: str
    score: float  # the model's; it ranks the translations of one line


def _target_of(model: Model | BestModel) -> Target:
    """A model that names none is from the first release, and Tigrinya."""
    target = Target(**model.target)
    if not (isinstance(target.language, str) and isinstance(target.transliterate, bool)):
        raise TypeError
    return target


class Translator:
    def __init__(self, model: Model | BestModel, threads: int = 1) -> None:
        self.target = _target_of(model)
        self._engine = engine_of(model, threads, Rules(COPY.__add__, numbers_and_brackets, WALLS))
        self._known = set(model.table.source_words)
        self._writer = writer_for(self.target, model.table.target_words)

    @classmethod
    def load(cls, folder: str | Path, threads: int = 1) -> Self:
        model = load_model(Path(folder))
        try:
            _target_of(model)
        except TypeError:
            raise TirgumError(
                f"{Path(folder, SETTINGS_FILE)}: the model is damaged: `target` takes "
                "`language`, a code, and `transliterate`, true or false"
            ) from None
        return cls(model, threads)

    def stream_nbest(
        self,
        texts: Iterable[str],
        nbest: int,
        advance: Advance = unwatched,
        continued: bool = False,
    ) -> Iterator[list[Alternative]]:
        """For each text, up to `nbest` different translations, best first.

        The first texts are refused if they are not English, unless they have `continued` others.
        """
        if nbest < 1:
            raise ValueError(f"nbest is {nbest}, but must be at least 1")
        rest = iter([texts] if isinstance(texts, str) else texts)
        first = list(islice(rest, BATCH_LINES))
        if not continued:
            check_is_english(first, self.target.language)
        sentences, ahead = tee(Sentence.read(text, self._known) for text in chain(first, rest))
        lines = (" ".join(sentence.tokens) for sentence in ahead)
        asked = 1 + (nbest - 1) * _SPARE_TRANSLATIONS
        for found in self._engine.translate_nbest(lines, asked, advance):
            sentence = next(sentences)
            scores: dict[str, float] = {}
            for output, _, score in found:
                if len(scores) < nbest:
                    scores.setdefault(self._writer.write(sentence, output), score)
            yield [Alternative(*entry) for entry in scores.items()]

    def stream(self, texts: Iterable[str], advance: Advance = unwatched) -> Iterator[str]:
        """Translations as they are made. Up to 1,000 texts are read ahead."""
        return (best.text for (best,) in self.stream_nbest(texts, 1, advance))

    def translate(self, texts: Iterable[str]) -> list[str]:
        return list(self.stream(texts))

    def translate_nbest(self, texts: Iterable[str], nbest: int) -> list[list[Alternative]]:
        return list(self.stream_nbest(texts, nbest))
