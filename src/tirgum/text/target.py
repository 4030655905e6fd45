"""The target language of a corpus: how its text becomes tokens, and tokens become text."""

from collections.abc import Iterable
from dataclasses import dataclass

from tirgum.text.clean import without_escapes
from tirgum.text.escape import escape, unescape
from tirgum.text.language import geez_share, reads_as_english
from tirgum.text.tigrinya import geez_tokens, is_geez, prepare_tigrinya, restore_tigrinya
from tirgum.text.tokens import detokenise, tokenise

_LEAST_GEEZ_SHARE = 0.2  # of letters; technical text holds many Latin terms


@dataclass(frozen=True)
class Target:
    language: str = "ti"  # a BCP 47 code
    transliterate: bool = True  # Ge'ez script to Latin; if false, the text may be in any script

    @property
    def full_stops(self) -> frozenset[str]:
        """The tokens that end a statement."""
        return frozenset("." if self.transliterate else ".።।۔。")

    @property
    def is_latin_tigrinya(self) -> bool:
        """Whether its tokens are spelt as our labels and the papers' examples are."""
        return self.transliterate and self.code == "ti"

    @property
    def code(self) -> str:
        """The language without its region, and in two letters if we have rules for it."""
        code = self.language.split("-")[0].lower()
        return {"amh": "am", "eng": "en", "tir": "ti"}.get(code, code)

    def prepare(self, text: str) -> str:
        """Raw text as escaped tokens. Case is kept."""
        if self.transliterate:
            return prepare_tigrinya(text)
        tokens = geez_tokens(text) if is_geez(text) else tokenise(without_escapes(text))
        return escape(" ".join(tokens))

    def restore(self, tokens: str) -> str:
        """Whole-word tokens as text, with the marks attached."""
        if self.transliterate:
            text = restore_tigrinya(tokens)
        else:
            text = detokenise(unescape(tokens).split())
        # Amharic has given up the Ge'ez question mark.
        return text.replace("፧", "?") if self.code == "am" else text

    def why_not(self, texts: Iterable[str]) -> str | None:
        """Why a file's raw lines cannot be in this language, or None if they can."""
        whole = " ".join(texts)
        if reads_as_english(whole) and self.code != "en":
            return "it reads as English"
        share = geez_share(whole)
        if self.transliterate and share is not None and share < _LEAST_GEEZ_SHARE:
            return "it is not in Ge'ez script, which `transliterate: true` needs"
        return None
