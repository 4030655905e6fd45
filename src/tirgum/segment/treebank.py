"""Labelled words from a treebank in CoNLL-U, where a multiword token lists its morphemes."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from pathlib import Path

import conllu
from conllu.exceptions import ParseException

from tirgum.errors import TirgumError
from tirgum.segment.marks import Analysis
from tirgum.support.files import read_lines
from tirgum.text.language import Language

_COLUMNS = 10
_LOSES_ITS_VOWEL = re.compile(r".+I|.*[^aeiouEI]i")
_VOWEL_SUFFIX = re.compile("[aeiouE]")


def read_conllu(path: Path, language: Language) -> Iterator[Analysis]:
    """Each token whose morphemes can be found in it exactly, prepared as the language's text is."""
    numbered = enumerate(map(str.strip, read_lines(path)), 1)
    for has_text, block in groupby(numbered, key=lambda pair: bool(pair[1])):
        if not has_text:
            continue
        for form, parts in _tokens(list(block), path):
            morphemes = [language.prepare(part["form"]) for part in parts]
            if pieces := project(language.prepare(form), morphemes, language.transliterate):
                yield Analysis(pieces, _stem(parts))


def project(word: str, morphemes: Sequence[str], syllabic: bool) -> tuple[str, ...] | None:
    """The word's own pieces, or None if any sound changes where its morphemes meet.

    A syllabary cannot end a morpheme in a bare consonant, so before a vowel its last `I` or `i`
    may be absent: `deqesI` and `e` are `deqes +e`, and `wedi` and `a` are `wed +a`.
    """
    patterns = []
    for morpheme, following in zip_longest(morphemes, morphemes[1:], fillvalue=""):
        may_lose = syllabic and _LOSES_ITS_VOWEL.fullmatch(morpheme)
        optional = "?" if may_lose and _VOWEL_SUFFIX.match(following) else ""
        patterns.append(f"({re.escape(morpheme)}{optional})")
    match = re.fullmatch("".join(patterns), word)
    return match.groups() if match and all(morphemes) else None


def _tokens(
    sentence: Sequence[tuple[int, str]], path: Path
) -> Iterator[tuple[str, list[conllu.Token]]]:
    """Each written token with its syntactic words."""
    rows = {number: _row(line, f"{path}, line {number}") for number, line in sentence}
    words = {row["id"]: row for row in rows.values() if row and isinstance(row["id"], int)}
    for number, row in rows.items():
        match row and row["id"]:
            case (int(first), "-", int(last)) if row:
                if not all(place in words for place in range(first, last + 1)):
                    raise TirgumError(
                        f"{path}, line {number}: words {first} to {last} do not all follow it"
                    )
                yield row["form"], [words.pop(place) for place in range(first, last + 1)]
            case int(place) if place in words:
                yield words[place]["form"], [words[place]]


def _row(line: str, place: str) -> conllu.Token | None:
    if line.startswith("#"):
        return None
    if (columns := line.count("\t") + 1) != _COLUMNS:
        raise TirgumError(f"{place}: CoNLL-U has {_COLUMNS} columns parted by tabs, not {columns}")
    try:
        row: conllu.Token = conllu.parse(line)[0][0]
    except ParseException as error:
        raise TirgumError(f"{place}: not CoNLL-U: {error}") from None
    return row


def _stem(parts: Sequence[conllu.Token]) -> int:
    """The part that depends on no other, and of several such the longest."""
    ids = {part["id"] for part in parts}
    ranks = [(part.get("head") not in ids, len(part["form"])) for part in parts]
    return ranks.index(max(ranks))
