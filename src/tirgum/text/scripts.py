"""The scripts that a text is written in."""

from collections import Counter
from functools import cache
from unicodedata import name


@cache
def _script_of(character: str) -> str:
    """As Unicode's names begin, such as LATIN or ETHIOPIC. It is empty for all but letters."""
    return name(character, "").partition(" ")[0] if character.isalpha() else ""


def letters_by_script(text: str) -> Counter[str]:
    letters = Counter(map(_script_of, text))
    del letters[""]
    return letters


def script_share(text: str, script: str) -> float | None:
    """The share of letters that are in the script, or None for a text with no letters."""
    letters = letters_by_script(text)
    return letters[script] / letters.total() if letters else None


def main_script(text: str) -> str:
    """That of most letters; empty for a text with none."""
    letters = letters_by_script(text)
    return max(letters, key=letters.__getitem__, default="")


def script_name(script: str) -> str:
    return "Ge'ez" if script == "ETHIOPIC" else script.capitalize()
