"""The test translations, packed for the page: each word once, and lines as the words' numbers."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tirgum.text.clean import clean
from tirgum.text.escape import unescape
from tirgum.text.language import Language
from tirgum.text.tokens import spaces_before, tokenise
from tirgum.text.transliterate import HOMOPHONES


class Comparison(NamedTuple):
    """A test set and what each system made of it, as plain text."""

    name: str
    ids: Sequence[str]
    source: Sequence[str]
    reference: Sequence[str]
    outputs: Mapping[str, Sequence[str]]


def _attached(word: str) -> tuple[bool, bool]:
    """Whether it is written against the word before it, and the one after."""
    before, after = (not spaces_before(pair)[1] for pair in (["a", word], [word, "a"]))
    return before and not after, after and not before  # a straight quote could be either


def pack_translations(
    comparisons: Sequence[Comparison], source: Language, target: Language
) -> dict[str, Any]:
    numbers: dict[str, int] = {}

    def numbered(lines: Sequence[str]) -> list[list[int]]:
        words = (tokenise(clean(line)) for line in lines)
        return [[numbers.setdefault(word, len(numbers)) for word in line] for line in words]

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
    attached = list(map(_attached, numbers))
    return {
        "tests": tests,
        "source": {"name": source.name, "language": source.tag},
        "language": target.tag,
        "native": list(numbers),
        "latin": [unescape(target.prepare(w)) for w in numbers] if target.transliterate else None,
        "noSpaceBefore": [number for number, (before, _) in enumerate(attached) if before],
        "noSpaceAfter": [number for number, (_, after) in enumerate(attached) if after],
        "homophones": {chr(letter): chr(spelling) for letter, spelling in HOMOPHONES.items()},
    }
