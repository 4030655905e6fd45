"""Plain English to text in a model's target language, such as Tigrinya in Ge'ez script."""

from collections.abc import Iterable, Iterator
from itertools import tee
from pathlib import Path
from typing import NamedTuple, Self

from tirgum.errors import TirgumError
from tirgum.recipes.best.model import BestModel
from tirgum.recipes.engine import engine_of
from tirgum.recipes.store import load_model
from tirgum.segment.marks import desegment
from tirgum.smt.decoder.faithful import Rules
from tirgum.smt.model import Model
from tirgum.smt.progress import Advance, unwatched
from tirgum.smt.store import SETTINGS_FILE
from tirgum.text.english import spell_out
from tirgum.text.escape import escape
from tirgum.text.language import geez_share
from tirgum.text.names import spell_name
from tirgum.text.target import Target
from tirgum.text.transliterate import GEEZ_MARKS, to_latin
from tirgum.text.verbatim import numbers_and_brackets, tokens_with_verbatim

# Starts a token that the decoder must copy, or has copied. Clean text never holds it.
_COPY = "\0"
_APART = "\1"  # likewise; to desegmenting it is punctuation, which no morpheme joins
# Words stay inside their own sentence, quotation, brackets or table cell.
_WALLS = {*map(escape, '.?!"«»()[]'), _COPY + escape("|")}
# Different morphemes can join into one text, so this many times more are asked for.
_SPARE_TRANSLATIONS = 4


class Alternative(NamedTuple):
    text: str
    score: float  # the model's; it ranks the translations of one line


class _Sentence(NamedTuple):
    tokens: list[str]  # for the decoder
    written: list[str]  # the same tokens as the user wrote them


def _is_name(word: str) -> bool:
    """Obama, McKay and al-Shabaab are names; NASA, iPhone and a lone initial are not."""
    return any(part[:1].isupper() and part[-1].islower() for part in word.split("-"))


def _target_of(model: Model | BestModel) -> Target:
    """A model that names none is from the first release, and Tigrinya."""
    target = Target(**model.target)
    if not (isinstance(target.language, str) and isinstance(target.transliterate, bool)):
        raise TypeError
    return target


class Translator:
    def __init__(self, model: Model | BestModel, threads: int = 1) -> None:
        self.target = _target_of(model)
        self._engine = engine_of(model, threads, Rules(_COPY.__add__, numbers_and_brackets, _WALLS))
        self._known = set(model.table.source_words)
        self._writes_geez = (
            self.target.transliterate or (geez_share("".join(model.table.target_words)) or 0) > 0.5
        )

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

    def _read(self, text: str) -> _Sentence:
        sentence = _Sentence([], [])
        for written, verbatim in tokens_with_verbatim(spell_out(text, self._known)):
            token = escape(written.lower())
            # Before a lowercase word, the tokeniser leaves a full stop on the word that it follows.
            if token.endswith(".") and token not in self._known and token[:-1] in self._known:
                sentence.tokens.extend([token[:-1], "."])
                sentence.written.extend([written[:-1], "."])
            else:
                sentence.tokens.append(_COPY + token if verbatim else token)
                sentence.written.append(written)
        return sentence

    def _spell_copy(self, token: str, written: str) -> str:
        """A source token with no translation, as a token of the target."""
        if self._writes_geez and not token.startswith(_COPY):
            written = (_is_name(written) and spell_name(written)) or GEEZ_MARKS.get(token, written)
        # The braces keep a prefix's last consonant from taking a name's first vowel.
        spelt = escape("{}" + to_latin(written) if self.target.transliterate else written)
        # A number may take affixes, but an address would be spoilt by them.
        is_address = token.startswith(_COPY) and any(map(str.isalpha, written))
        return f"{_APART} {spelt} {_APART}" if is_address else spelt

    def _write(self, sentence: _Sentence, output: str) -> str:
        spellings: dict[str, list[str]] = {}  # each token's, last first
        for token, written in zip(sentence.tokens[::-1], sentence.written[::-1], strict=True):
            spellings.setdefault(token, []).append(written)
        tokens = []
        for token in output.split():
            source = token.removeprefix(_COPY)
            copied = source != token
            tokens.append(self._spell_copy(source, spellings[source].pop()) if copied else token)
        return self.target.restore(desegment(" ".join(tokens)).replace(_APART, ""))

    def stream_nbest(
        self, texts: Iterable[str], nbest: int, advance: Advance = unwatched
    ) -> Iterator[list[Alternative]]:
        """For each text, up to `nbest` different translations, best first."""
        if nbest < 1:
            raise ValueError(f"nbest is {nbest}, but must be at least 1")
        sentences, ahead = tee(map(self._read, [texts] if isinstance(texts, str) else texts))
        lines = (" ".join(sentence.tokens) for sentence in ahead)
        asked = 1 + (nbest - 1) * _SPARE_TRANSLATIONS
        for found in self._engine.translate_nbest(lines, asked, advance):
            sentence = next(sentences)
            scores: dict[str, float] = {}
            for translation in found:
                if len(scores) < nbest:
                    scores.setdefault(self._write(sentence, translation.text), translation.score)
            yield [Alternative(*entry) for entry in scores.items()]

    def stream(self, texts: Iterable[str], advance: Advance = unwatched) -> Iterator[str]:
        """Translations as they are made. Up to 1,000 texts are read ahead."""
        return (best.text for (best,) in self.stream_nbest(texts, 1, advance))

    def translate(self, texts: Iterable[str]) -> list[str]:
        return list(self.stream(texts))

    def translate_nbest(self, texts: Iterable[str], nbest: int) -> list[list[Alternative]]:
        return list(self.stream_nbest(texts, nbest))
