"""Faults that show in one pair alone. Each rule reads the text as it was written."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import ftfy

from tirgum.corpus.pairs import Pair
from tirgum.text.clean import without_escapes
from tirgum.text.identify import other_language
from tirgum.text.language import Language, Languages
from tirgum.text.language_names import language_names, name_key
from tirgum.text.scripts import GEEZ, letters_by_script, main_script
from tirgum.text.tokens import WORD

# Errors of spreadsheets and databases, and notes that a translation is still to come.
_PLACEHOLDER = re.compile(
    r"#[A-Z/0]+[!?]?|Err:\d+|[Nn]/[Aa]|NULL|NaN|nan|TODO|TBD|[Xx]{3,}|Loading\.\.\."
)
_LOST_LETTERS = re.compile(r"\ufffd|(?<!\S)\?{2,}(?: \?+)+")
_NUMBER = re.compile(r"\d+")
_THOUSANDS = re.compile(r"(?<=\d)[,.፣' ]{1,3}(?=\d{3}(?!\d))")
_MOST_FOREIGN_SHARE = 0.6  # of a side's letters, not counting words that the other side has too


class Side(NamedTuple):
    name: str  # as the trace calls it
    code: str  # of its language
    script: str

    def fault(self, text: str, other: str = "") -> str | None:
        """Why this side's text is of no use. `other` is the text of the other side."""
        if _PLACEHOLDER.fullmatch(text) or not any(map(str.isalnum, text)):
            return f"the {self.name} is a placeholder"
        if _LOST_LETTERS.search(text) or _is_mojibake(text):
            return f"the {self.name} was damaged by a wrong encoding"
        if not self.is_in_script(text, other):
            return f"the {self.name} is in another script"
        if other_language(text, self.code):
            return f"the {self.name} is in another language"
        return None

    def is_in_script(self, text: str, other: str = "") -> bool:
        """Terms that are kept as the other side has them, such as `COVID`, may be in any script."""
        letters = letters_by_script(text)
        if letters[self.script] in (0, letters.total()):
            return letters[self.script] == letters.total()
        shared = set(WORD.findall(other.casefold()))
        rest = letters_by_script(" ".join(set(WORD.findall(text.casefold())) - shared))
        foreign = rest.total() - rest[self.script]
        return foreign <= _MOST_FOREIGN_SHARE * (foreign + letters[self.script])


def _is_mojibake(text: str) -> bool:
    """UTF-8 that was read in another encoding. Mending it would only be a guess."""
    return not text.isascii() and ftfy.fix_encoding(text, fix_c1_controls=False) != text


def _wording(text: str) -> list[str]:
    return WORD.findall(without_escapes(text).casefold())


def numbers_in(text: str) -> set[str]:
    """Runs of digits in any script, read alike whatever parts their thousands."""
    runs = _NUMBER.findall(text) + _NUMBER.findall(_THOUSANDS.sub("", text))
    return {"".join(str(unicodedata.decimal(digit)) for digit in run).lstrip("0") for run in runs}


class Rules(NamedTuple):
    left: Side
    right: Side

    @classmethod
    def of(cls, languages: Languages, pairs: Sequence[Pair]) -> Self:
        def side(language: Language, lines: Iterable[str]) -> Side:
            script = GEEZ if language.transliterate else main_script(" ".join(lines))
            return Side(language.name, language.code, script)

        return cls(*(side(languages[n], (pair.plain[n] for pair in pairs)) for n in (0, 1)))

    def is_header(self, left: str, right: str) -> bool:
        """Whether the two sides are the names of the two languages, in either of them."""
        codes = self.left.code, self.right.code
        if max(len(left), len(right)) > 30:
            return False
        first, second = (language_names(code, *codes) for code in codes)
        one, other = name_key(left), name_key(right)
        return (one in first and other in second) or (one in second and other in first)

    def are_swapped(self, left: str, right: str) -> bool:
        misplaced = self.left.fault(left, right) or self.right.fault(right, left)
        return bool(misplaced) and not self.fault(right, left)

    def fault(self, left: str, right: str) -> str | None:
        if self.is_header(left, right):
            return "a title or header"
        # A name or a number may be the same in two languages of one script.
        words = _wording(left)
        if words == _wording(right) and (len(words) > 2 or self.left.script != self.right.script):
            return "the two sides are the same text"
        if fault := self.left.fault(left, right) or self.right.fault(right, left):
            return fault
        is_long = max(len(words), len(right.split())) > 3
        if is_long and any(map(str.isalpha, left)) != any(map(str.isalpha, right)):
            return "one side is only a number"
        return None
