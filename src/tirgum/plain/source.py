"""Plain English as the tokens that a decoder reads, each with the way that it was written."""

import re
from collections.abc import Container, Sequence
from typing import NamedTuple, Self

from tirgum.errors import TirgumError
from tirgum.text.english import english_tokens, lowercased, spell_out
from tirgum.text.escape import escape
from tirgum.text.scripts import letters_by_script, script_name
from tirgum.text.verbatim import hide_verbatim, tokens_with_verbatim

COPY = "\0"  # starts a token that the decoder must copy, or has copied; clean text never holds it
# Words stay inside their own sentence, quotation, brackets or table cell.
WALLS = {*map(escape, '.?!"«»‹›()[]'), COPY + escape("|")}

# An apostrophe may end a word inside a quotation, so a quote after punctuation is tried first.
_SINGLE_QUOTED = re.compile(r"(?<![\w.])'(\w(?:(?! '\w).){0,500}?[.,;:?!]|\w.{0,500}?)'(?!\w)")
_MOST_FOREIGN_SHARE = 0.5  # of letters


class Sentence(NamedTuple):
    tokens: list[str]  # for the decoder
    written: list[str]  # the same tokens as the user wrote them
    hidden: dict[int, str]  # what characters in them stand for, as a table for `str.translate`

    @classmethod
    def read(cls, text: str, known: Container[str]) -> Self:
        """For translating with a model whose source words are `known`."""
        text, hidden = hide_verbatim(text)
        text, quotations = _SINGLE_QUOTED.subn(r"‹ \1 ›", spell_out(text, known))
        sentence = cls([], [], hidden | (dict.fromkeys(map(ord, "‹›"), "'") if quotations else {}))
        found = list(tokens_with_verbatim(text))
        folded = lowercased([written for written, _ in found])
        for token, (written, verbatim) in zip(map(escape, folded), found, strict=True):
            # Before a lowercase word, the tokeniser leaves a full stop on the word that it follows.
            if token.endswith(".") and token not in known and token[:-1] in known:
                sentence.tokens.extend([token[:-1], "."])
                sentence.written.extend([written[:-1], "."])
            else:
                sentence.tokens.append(COPY + token if verbatim else token)
                sentence.written.append(written)
        return sentence

    @classmethod
    def of_corpus(cls, text: str) -> Self:
        """With the tokens that the corpus stage makes of it."""
        written = english_tokens(text)
        return cls(list(map(escape, lowercased(written))), written, {})


def check_is_english(texts: Sequence[str], target_language: str) -> None:
    letters = letters_by_script(" ".join(texts))
    total = letters.total()
    del letters["LATIN"]
    if letters.total() > max(1, _MOST_FOREIGN_SHARE * total):  # one letter may be a symbol, as π is
        ((script, _),) = letters.most_common(1)
        from tirgum.text.language_names import english_name

        raise TirgumError(
            f"the text is in {script_name(script)} script, but this model translates from English "
            f"into {english_name(target_language)} (en-{target_language}), and not the other way"
        )
