"""The test translations, packed for the page: each word once, and lines as the words' numbers."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tirgum.text.escape import is_punctuation, unescape
from tirgum.text.target import Target
from tirgum.text.transliterate import HOMOPHONES


class Comparison(NamedTuple):
    """A test set and what each system made of it, in tokens of whole words. The source is plain."""

    name: str
    ids: Sequence[str]
    source: Sequence[str]
    reference: Sequence[str]
    outputs: Mapping[str, Sequence[str]]


def _attached(word: str, target: Target) -> tuple[bool, bool]:
    """Whether the target writes this word against the one before it, and the one after."""
    if not is_punctuation(word):
        return False, False
    before, after = (" " not in target.restore(text) for text in (f"a {word}", f"{word} a"))
    return before and not after, after and not before  # a straight quote could be either


def pack_translations(comparisons: Sequence[Comparison], target: Target) -> dict[str, Any]:
    numbers: dict[str, int] = {}

    def numbered(lines: Sequence[str]) -> list[list[int]]:
        return [[numbers.setdefault(word, len(numbers)) for word in line.split()] for line in lines]

    tests = [
        {
            "name": each.name,
            "ids": each.ids,
            "source": each.source,
            "systems": ["Reference", *each.outputs],
            "texts": list(map(numbered, [each.reference, *each.outputs.values()])),
        }
        for each in comparisons
    ]
    attached = [_attached(word, target) for word in numbers]
    return {
        "tests": tests,
        "language": target.language,
        "native": list(map(target.restore, numbers)),
        "latin": list(map(unescape, numbers)) if target.transliterate else None,
        "noSpaceBefore": [number for number, (before, _) in enumerate(attached) if before],
        "noSpaceAfter": [number for number, (_, after) in enumerate(attached) if after],
        "homophones": {chr(letter): chr(spelling) for letter, spelling in HOMOPHONES.items()},
    }
