"""Plain text in a model's source language to plain text in its target language."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, tee
from pathlib import Path
from typing import NamedTuple, Self

from tirgum.errors import TirgumError
from tirgum.recipes.system import System
from tirgum.segment.marks import desegment
from tirgum.smt.decoder.alignment import Alignment
from tirgum.smt.decoder.decoder import BATCH_LINES
from tirgum.smt.decoder.decoder import Translation as Output
from tirgum.smt.decoder.faithful import Rules
from tirgum.support.progress import Advance, unwatched
from tirgum.text.identify import reads_as
from tirgum.text.scripts import is_in_script, main_script, script_name
from tirgum.text.verbatim import numbers_and_brackets
from tirgum.translator.output import Writer, script_of
from tirgum.translator.source import COPY, WALLS, Sentence, backed_off, segmented

RULES = Rules(COPY.__add__, numbers_and_brackets, WALLS)  # that a translator's system must follow

# Different morphemes can join into one text, so this many times more are asked for.
_SPARE_TRANSLATIONS = 4
_RIVALS = 48  # among which one with the right polarity is sought


class _Scored(NamedTuple):
    text: str
    score: float  # the model's; it ranks the translations of one line


class Translation(_Scored):
    """A tuple of the text and its score, which also has these attributes."""

    source_words: list[str]  # each punctuation mark is a word
    target_words: list[str]
    alignment: Alignment  # places in those two


class Translator:
    def __init__(self, system: System) -> None:
        self._engine, self._sides = system
        self.source, self.target = self._sides.source, self._sides.target
        self._known = set(self._engine.source_words)
        self._translated = self._engine.table.translated_words() if self._engine.repairs else set()
        self._rare = set(self._sides.names.rare)
        self._writer = Writer(self._sides, self._engine.target_words)

    @classmethod
    def load(cls, folder: str | Path, threads: int = 1, trust: bool = False) -> Self:
        """`trust` lets the source's segmenter run, if it is a plug-in."""
        return cls(System.load(Path(folder), threads, RULES, trust))

    def _check_direction(self, text: str) -> None:
        source, target = self.source, self.target
        if not is_in_script(text, script_of(source, self._engine.source_words)):
            fault = f"is in {script_name(main_script(text))} script"
        elif reads_as(text, target.code, source.code):
            fault = f"reads as {target.name}"
        else:
            return
        raise TirgumError(
            f"the text {fault}, but this model translates from {source.name} into {target.name} "
            f"({source.tag}-{target.tag}), and not the other way"
        )

    def _sentences(self, texts: Iterator[str]) -> Iterator[Sentence]:
        while batch := list(islice(texts, BATCH_LINES)):
            sentences = [Sentence.read(text, self.source, self._known) for text in batch]
            if self._engine.repairs and not self._sides.segmenter:
                sentences = [
                    backed_off(one, self.source, self._translated, self._rare) for one in sentences
                ]
            yield from segmented(sentences, self._sides, self._known, self._translated)

    def _keeping_polarity(self, sentence: Sentence, found: list[Output]) -> list[Output]:
        """If the best is negative and the source is not, or the reverse, those that agree lead."""
        source, target = self.source.conventions.negation, self.target.conventions.negation
        if not (self._engine.repairs and source and target):
            return found
        wanted = source.polarity(" ".join(sentence.words).lower())

        def differs(output: Output) -> bool:
            return wanted * target.polarity(self.target.spell(desegment(output.text))) < 0

        if differs(found[0]):
            line, count = " ".join(sentence.tokens), max(len(found), _RIVALS)
            found = sorted(next(self._engine.translate_nbest([line], count)), key=differs)
        return found

    def stream_nbest(
        self,
        texts: Iterable[str],
        nbest: int,
        advance: Advance = unwatched,
        continued: bool = False,
    ) -> Iterator[list[Translation]]:
        """For each text, up to `nbest` different translations, best first.

        The first texts are refused if they are in another language, unless they have `continued`.
        """
        if nbest < 1:
            raise ValueError(f"nbest is {nbest}, but must be at least 1")
        rest = iter([texts] if isinstance(texts, str) else texts)
        first = list(islice(rest, BATCH_LINES))
        if not continued:
            self._check_direction(" ".join(first))
        sentences, ahead = tee(self._sentences(chain(first, rest)))
        lines = (" ".join(sentence.tokens) for sentence in ahead)
        asked = 1 + (nbest - 1) * _SPARE_TRANSLATIONS
        for found in self._engine.translate_nbest(lines, asked, advance):
            sentence, kept = next(sentences), dict[str, Translation]()
            for output in self._keeping_polarity(sentence, found):
                if len(kept) < nbest:
                    text, words, alignment = self._writer.write(sentence, *output[:2])
                    new = Translation(text, output.score)
                    new.source_words = [word.translate(sentence.hidden) for word in sentence.words]
                    new.target_words, new.alignment = words, alignment
                    kept.setdefault(text, new)
            yield list(kept.values())

    def stream(self, texts: Iterable[str], advance: Advance = unwatched) -> Iterator[str]:
        """Translations as they are made. Up to 1,000 texts are read ahead."""
        return (best.text for (best,) in self.stream_nbest(texts, 1, advance))

    def translate(self, texts: Iterable[str]) -> list[str]:
        return list(self.stream(texts))

    def translate_nbest(self, texts: Iterable[str], nbest: int) -> list[list[Translation]]:
        return list(self.stream_nbest(texts, nbest))
