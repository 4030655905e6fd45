"""The target language of a corpus: how its text becomes tokens, and tokens become text."""

from dataclasses import dataclass

from tirgum.text.tigrinya import prepare_tigrinya, restore_tigrinya


@dataclass(frozen=True)
class Target:
    language: str = "ti"  # a BCP 47 code
    transliterate: bool = True

    @property
    def full_stops(self) -> frozenset[str]:
        """The tokens that end a statement."""
        return frozenset(".")

    def prepare(self, text: str) -> str:
        return prepare_tigrinya(text)

    def restore(self, tokens: str) -> str:
        return restore_tigrinya(tokens)
