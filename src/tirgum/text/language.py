"""One side of a pair: how its text becomes tokens, and how tokens become text."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from tirgum.text.conventions import Conventions, conventions_of
from tirgum.text.escape import escape, unescape
from tirgum.text.identify import reads_as
from tirgum.text.language_names import english_name, language_tag, standard_tag, usual_script
from tirgum.text.scripts import GEEZ, has_case, is_in_script, script_name
from tirgum.text.tokens import FULL_STOPS, SENTENCE_ENDS, detokenise
from tirgum.text.transliterate import to_geez, to_latin


@dataclass(frozen=True)
class Language:
    tag: str  # of BCP 47, such as `ti` or `sr-Latn`
    transliterate: bool = False  # its tokens are Ge'ez script in Latin letters
    lowercase: bool = False  # its tokens are in lower case

    @classmethod
    def named(cls, name: str, transliterate: bool = True) -> Self:
        """The language of an English name or a tag, with the settings that suit its script."""
        script = usual_script(tag := language_tag(name))
        return cls(tag, transliterate and script == GEEZ, has_case(script))

    @classmethod
    def stored(cls, language: str, transliterate: bool) -> Self:
        """As segmenters and the older formats of models name one: by a tag in any form."""
        if not isinstance(transliterate, bool):
            raise TypeError("`transliterate` must be true or false")
        return cls(standard_tag(language) or language, transliterate)

    @property
    def code(self) -> str:
        return self.tag.partition("-")[0]

    @property
    def name(self) -> str:
        return english_name(self.tag)

    @property
    def suffix(self) -> str:
        """Of its files. Those of ids end in `.id`, so Indonesian takes its longer code."""
        return "ind" if self.tag == "id" else self.tag

    @property
    def conventions(self) -> Conventions:
        return conventions_of(self.code)

    @property
    def is_latin_tigrinya(self) -> bool:
        """Whether its tokens are spelt as our labels and the papers' examples are."""
        return self.transliterate and self.code == "ti"

    @property
    def full_stops(self) -> frozenset[str]:
        """The tokens that end a statement."""
        return frozenset(".") if self.transliterate else FULL_STOPS

    @property
    def sentence_ends(self) -> frozenset[str]:
        return SENTENCE_ENDS | {self.prepare(".")}

    def fold(self, words: list[str]) -> list[str]:
        """Words as they were written, as the tokens that a system reads."""
        text = " ".join(self.conventions.lowercase(words) if self.lowercase else words)
        return escape(to_latin(text) if self.transliterate else text).split()

    def words(self, text: str) -> list[str]:
        """The words and marks of raw text, normalised but in their own script and case."""
        return self.conventions.tokenise(text, self.transliterate)

    def prepare(self, text: str) -> str:
        """Raw text as tokens."""
        return " ".join(self.fold(self.words(text)))

    def spell(self, tokens: str) -> str:
        """Whole-word tokens in the language's own script."""
        text = to_geez(unescape(tokens)) if self.transliterate else unescape(tokens)
        return text.translate(self.conventions.marks)

    def join(self, words: list[str]) -> str:
        """Words as text, with the marks attached."""
        return detokenise(words, self.conventions.linking_marks)

    def restore(self, tokens: str) -> str:
        """Whole-word tokens as text, in the spelling and the case that they have."""
        return self.join(self.spell(tokens).split())

    def why_not(self, lines: Iterable[str], other: "Language") -> str | None:
        """Why raw text cannot be in this language, in a pair with `other`; None if it can."""
        text = " ".join(lines)
        for code in sorted({other.code, "en"} - {self.code}):
            if reads_as(text, code, self.code):
                return f"it reads as {english_name(code)}"
        script = GEEZ if self.transliterate else usual_script(self.tag)
        return None if is_in_script(text, script) else f"it is not in {script_name(script)} script"


Languages = tuple[Language, Language]

ENGLISH, TIGRINYA = Language("en", lowercase=True), Language("ti", transliterate=True)


def richest(languages: Languages) -> list[Language]:
    """The one whose words have more forms, or both if that is not known."""
    ranks = {each: (each.conventions.morphology, each.transliterate) for each in languages}
    return [each for each in languages if ranks[each] == max(ranks.values())]
