"""A decoder's output as text in the target's own script, with the words that it copied."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from tirgum.recipes.sides import Sides
from tirgum.segment.marks import desegment, group_words, is_stem
from tirgum.smt.decoder.alignment import Alignment
from tirgum.text.escape import escape
from tirgum.text.language import Language
from tirgum.text.names import is_name, romanise, spell_name
from tirgum.text.scripts import GEEZ, LATIN, main_script
from tirgum.text.transliterate import GEEZ_MARKS, MARKS, to_latin
from tirgum.translator.affixes import with_fitting_affixes
from tirgum.translator.source import COPY, Sentence

_APART = "\1"  # clean text never holds it; to desegmenting it is punctuation, which nothing joins
_FROM_GEEZ_MARKS = str.maketrans(MARKS)
_SAMPLE_WORDS = 2000


def script_of(language: Language, tokens: Sequence[str]) -> str:
    """That of a model's words, which the language's name may not tell."""
    return GEEZ if language.transliterate else main_script("".join(tokens[:_SAMPLE_WORDS]))


class Writer:
    def __init__(self, sides: Sides, target_words: Sequence[str]) -> None:
        self._sides, self._script = sides, script_of(sides.target, target_words)

    def _spell_copy(self, sentence: Sentence, at: int) -> list[str]:
        """A source token with no translation, as tokens of the target."""
        source, token, place = self._sides.source, sentence.tokens[at], sentence.places[at]
        is_piece = place in (
            *sentence.places[max(at - 1, 0) : at],
            *sentence.places[at + 1 : at + 2],
        )
        written = source.spell(desegment(token)) if is_piece else sentence.words[place]
        if self._script == GEEZ and not token.startswith(COPY):
            named = is_name(sentence.words, place, source.conventions.is_common_word)
            name = named and spell_name(written, self._sides.names.spell)
            written = name or GEEZ_MARKS.get(token, written)
        elif self._script != GEEZ:
            written = written.translate(_FROM_GEEZ_MARKS)
            written = romanise(written) if self._script == LATIN else written
        # The braces keep a prefix's last consonant from taking a name's first vowel.
        spelt = escape("{}" + to_latin(written) if self._sides.target.transliterate else written)
        # A number may take affixes, but an address would be spoilt by them.
        is_address = token.startswith(COPY) and any(map(str.isalpha, written))
        return [_APART, spelt, _APART] if is_address else [spelt]

    def _with_copies(self, sentence: Sentence, output: str) -> Iterator[tuple[str, int, bool]]:
        """Each token, its place in the output, and whether it is a copy."""
        sources: dict[str, list[int]] = {}  # each token's places, last first
        for at in reversed(range(len(sentence.tokens))):
            sources.setdefault(COPY + sentence.tokens[at], []).append(at)
        for place, token in enumerate(output.split()):
            if waiting := sources.get(token):
                spelt = self._spell_copy(sentence, waiting.pop() if waiting[1:] else waiting[0])
                yield from ((part, place, True) for part in spelt)
            else:
                yield token, place, False

    def write(
        self, sentence: Sentence, output: str, alignment: Alignment
    ) -> tuple[str, list[str], Alignment]:
        """The text, its words, and their links to the sentence's. A copy starts with COPY."""
        target, partners = self._sides.target, defaultdict(set)
        for one, other in alignment:
            partners[other].add(sentence.places[one])
        tokens = list(self._with_copies(sentence, output))
        remaining, words, copied, links = iter(tokens), list[str](), set(), set()
        for group in group_words(token for token, _, _ in tokens):
            own = list(islice(remaining, len(group)))
            is_copy = any(copy for token, _, copy in own if is_stem(token) or not group[1:])
            if group[1:] and (is_copy or any(one[-1].isdigit() for one in filter(is_stem, group))):
                group = with_fitting_affixes(group, target)
            for word in target.spell(desegment(" ".join(group)).replace(_APART, "")).split():
                links |= {(one, len(words)) for _, place, _ in own for one in partners[place]}
                copied |= {len(words)} if is_copy else set()
                words.append(word)
        words = self._sides.orthography.restore(words, copied)
        shown = [word.translate(sentence.hidden) for word in words]
        text = self._sides.orthography.with_quotes(target.join(words))
        return text.translate(sentence.hidden), shown, sorted(links)
