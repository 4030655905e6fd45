"""What is particular to some languages. One that has no entry gets the defaults."""

import re
from collections.abc import Callable, Container, Mapping, Sequence
from typing import NamedTuple

from tirgum.text import english, stand_ins
from tirgum.text.clean import without_escapes
from tirgum.text.geez import geez_tokens, is_geez
from tirgum.text.tokens import tokenise

POOR, UNKNOWN, RICH = range(3)  # of a language's morphology


def _by_script(text: str, in_geez: bool) -> list[str]:
    return geez_tokens(text) if in_geez or is_geez(text) else tokenise(without_escapes(text))


class Clitics(NamedTuple):
    """The affixes that may stand on a number or a foreign word, which cannot be inflected."""

    prefixes: list[str]  # prepositions
    suffixes: list[str]  # conjunctions
    negators: list[str]  # parts of prefixes that must not be lost


class Negation(NamedTuple):
    """Patterns for the words of a line, in lower case and in their own script."""

    sure: str
    possible: str

    def polarity(self, text: str) -> int:
        """-1 for a negative line, 1 for an affirmative one, and 0 if that is not clear."""
        sure, possible = (re.search(rf"(?<!\w)(?:{one})(?!\w)", text) for one in self)
        return -1 if sure else 0 if possible else 1


class Conventions(NamedTuple):
    morphology: int = UNKNOWN
    tokenise: Callable[[str, bool], list[str]] = _by_script  # the flag: it is in Ge'ez script
    lowercase: Callable[[Sequence[str]], list[str]] = lambda words: list(map(str.lower, words))
    # Writes in full the short forms that are not among a model's words.
    spell_out: Callable[[str, Container[str]], str] = lambda text, known: text
    # Asked where a capital does not show that a word is a name.
    is_common_word: Callable[[str], bool] = lambda word: True
    marks: Mapping[int, str] = {}  # those that it writes in place of others
    linking_marks: str = ""  # those with no space on either side
    clitics: Clitics | None = None
    negation: Negation | None = None
    # For a word that is not among a model's, some that are and mean about the same.
    stand_ins: Callable[[str, Container[str]], list[str]] = lambda word, known: [word]
    function_words: Container[str] = ()  # tokens that another language may do without


_DEFAULT = Conventions()
_BY_CODE = {
    "en": Conventions(
        POOR,
        lambda text, _: english.english_tokens(text),
        english.lowercased,
        english.spell_out,
        english.is_common_word,
        dict.fromkeys(map(ord, "«»"), '"'),
        "/",
        negation=Negation(
            "not|t|never|no|nobody|nothing|none|nowhere|neither|nor",
            r"(?:un|non|dis|im|in|ir)\w{4,}|\w+less|(?:lack|fail|refus)\w*|without|only|except|"
            "until|till|before|lest|hardly|rarely|yet|but",
        ),
        stand_ins=stand_ins.stand_ins,
        function_words=english.FUNCTION_WORDS,
    ),
    "ti": Conventions(
        RICH,
        clitics=Clitics(
            prefixes="ን ብ ኣብ ካብ ናብ ምስ ከም ናይ ብናይ ንናይ ብዘይ ስለ ክሳዕ".split(),
            suffixes=["ን", "ውን"],
            negators=["ኣይ", "አይ", "ዘይ", "ከይ"],
        ),
        negation=Negation(
            r"[ኣአ]ይ(?!ሁ|ን\b)\w{2,}|የ(?:ለ|ሎ|ብ[ለ-ሎ])\w*ን|የልቦን", r"\w*(?:ዘይ|ከይ|ኸይ|ነይ)\w+|[ኣአ]ይ\w*"
        ),
    ),
    "am": Conventions(
        RICH,
        marks={ord("፧"): "?"},
        clitics=Clitics(
            prefixes="የ በ ለ ከ ወደ ስለ እንደ እስከ ያለ".split(),
            suffixes=["ን", "ም", "ና"],
            negators=["አል", "አይ", "አት", "ሳይ"],
        ),
    ),
}


def conventions_of(code: str) -> Conventions:
    return _BY_CODE.get(code, _DEFAULT)
