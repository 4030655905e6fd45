"""Plain text as the tokens that a decoder reads, each with the word that it came from."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple, Self

from tirgum.recipes.sides import Sides
from tirgum.segment.marks import is_stem
from tirgum.text.clean import without_escapes
from tirgum.text.escape import escape
from tirgum.text.geez_variants import known_variant
from tirgum.text.language import Language
from tirgum.text.names import is_name
from tirgum.text.tokens import SENTENCE_ENDS
from tirgum.text.verbatim import hide_verbatim, tokens_with_verbatim
from tirgum.translator.affixes import with_clitics_only

COPY = "\0"  # starts a token that the decoder must copy, or has copied; clean text never holds it
# Words stay inside their own sentence, quotation, brackets or table cell.
WALLS = {*SENTENCE_ENDS, *map(escape, '"«»‹›()[]'), COPY + escape("|")}

# An apostrophe may end a word inside a quotation, so a quote after punctuation is tried first.
_SINGLE_QUOTED = re.compile(r"(?<![\w.])'(\w(?:(?! '\w).){0,500}?[.,;:?!]|\w.{0,500}?)'(?!\w)")


class Sentence(NamedTuple):
    words: list[str]  # with the marks, in their own script and case
    tokens: list[str]  # for the decoder
    places: Sequence[int]  # of each token's word
    hidden: dict[int, str]  # what characters in the words stand for, for `str.translate`

    @classmethod
    def read(cls, text: str, language: Language, known: Container[str]) -> Self:
        """For translating with a model whose source words are `known`."""
        text, hidden = hide_verbatim(text)
        text = language.conventions.spell_out(without_escapes(text), known)
        text, quotations = _SINGLE_QUOTED.subn(r"‹ \1 ›", text)
        hidden |= dict.fromkeys(map(ord, "‹›"), "'") if quotations else {}
        found = list(tokens_with_verbatim(text, language))
        words, tokens = list[str](), list[str]()
        for token, (word, verbatim) in zip(
            language.fold([w for w, _ in found]), found, strict=True
        ):
            # Before a lowercase word, a tokeniser may leave a full stop on the word before.
            if token.endswith(".") and token not in known and token[:-1] in known:
                words += [word[:-1], "."]
                tokens += [token[:-1], "."]
            else:
                words.append(word)
                tokens.append(COPY + token if verbatim else token)
        return cls(words, tokens, range(len(words)), hidden)

    @classmethod
    def of_corpus(cls, text: str, language: Language) -> Self:
        """With the tokens that the corpus stage makes of it."""
        words = language.words(text)
        return cls(words, language.fold(words), range(len(words)), {})

    def with_tokens(self, parts: Iterable[list[str]]) -> Self:
        """`parts` gives those that take the place of each token."""
        placed = [(one, at) for at, own in zip(self.places, parts, strict=True) for one in own]
        return self._replace(tokens=[one for one, _ in placed], places=[at for _, at in placed])


def backed_off(
    sentence: Sentence, language: Language, known: Container[str], rare: Container[str]
) -> Sentence:
    """With known words in the place of unknown ones, and with `rare` names made unknown."""
    conventions, words = language.conventions, sentence.words

    def tokens(token: str, at: int) -> list[str]:
        if token in known and token not in rare or token.startswith(COPY) or words[at].isupper():
            return [token]
        is_named = is_name(words, at, conventions.is_common_word)
        if is_named and not conventions.is_common_word(words[at]):
            return [token.title() if token in rare else token]
        return [token] if token in known else conventions.stand_ins(token, known)

    return sentence.with_tokens(map(tokens, sentence.tokens, sentence.places))


def segmented(
    sentences: list[Sentence],
    sides: Sides,
    known: Container[str] | None = None,
    translated: Container[str] = (),
) -> list[Sentence]:
    """Cut as the model's source was. A word whose stem is not `known` loses only its clitics.

    A Ge'ez stem is first respelt as one of the `translated`, if one is near.
    """
    if not sides.segmenter:
        return sentences
    cuts = iter(sides.segmenter.segment_lines(t for each in sentences for t in each.tokens))

    def pieces() -> list[str]:
        word = next(cuts).split()
        if translated and sides.source.transliterate:
            word = [known_variant(one, translated) for one in word]
        is_new = known is not None and any(is_stem(one) and one not in known for one in word)
        return with_clitics_only(word, sides.source) if is_new and word[1:] else word

    return [one.with_tokens(pieces() for _ in one.tokens) for one in sentences]
