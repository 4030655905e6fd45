"""Pairs of tokenised text, and the line-aligned files that hold them."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

from tirgum.corpus.verses.passages import Passage, Verse
from tirgum.support.files import matched_lines, read_lines, write_lines
from tirgum.text.language import Languages

_VERSE_ID = re.compile(r"(?:.*:)?(\w{3} \d+:[\d:-]+)'*")


class Pair(NamedTuple):
    """Its sides are in the order of the corpus's languages. Monolingual text has one empty side.

    The id is `GEN 2:17` in the left side's numbering, `TEXT:GEN 2:17` in any text but the corpus's
    first, or `TEXT:12` for a line. `#2` after it marks a piece or a repeat of that pair.
    """

    id: str
    left: str
    right: str
    plain_left: str = ""  # the two sides as they were written
    plain_right: str = ""

    @classmethod
    def of_one_side(cls, name: str, side: int, tokens: str, plain: str = "") -> Self:
        return cls(name, "", tokens, "", plain) if side else cls(name, tokens, "", plain, "")

    @property
    def tokens(self) -> tuple[str, str]:
        return self.left, self.right

    @property
    def plain(self) -> tuple[str, str]:
        return self.plain_left, self.plain_right


def whole_id(pair_id: str) -> str:
    """The id of the pair that this one was cut or copied from, or else its own."""
    return pair_id.partition("#")[0]


def text_name(pair_id: str, first_text: str) -> str:
    """That of the text which the pair is from."""
    name = pair_id.partition(":")[0]
    return first_text if " " in name else name


def passage_in(pair_id: str) -> Passage | None:
    match = _VERSE_ID.fullmatch(whole_id(pair_id))
    return Passage.parse(match[1]) if match else None


def verses_in(pair_id: str) -> list[Verse]:
    """Of a passage that crosses a chapter's end, the first verse and those of the last chapter."""
    if not (passage := passage_in(pair_id)):
        return []
    first, last = passage
    start = first.number + 1 if first.chapter == last.chapter else 1
    return [first, *(last._replace(number=number) for number in range(start, last.number + 1))]


def pair_files(stem: Path | str, languages: Languages) -> list[Path]:
    """A file for each field of a pair."""
    sides = [language.suffix for language in languages]
    return [Path(f"{stem}.{suffix}") for suffix in ["id", *sides, *(f"{one}.txt" for one in sides)]]


def write_pairs(stem: Path, languages: Languages, pairs: Sequence[Pair]) -> None:
    for column, path in enumerate(pair_files(stem, languages)):
        write_lines(path, (pair[column] for pair in pairs))


def read_pairs(stem: Path, languages: Languages) -> list[Pair]:
    id_file, *others = pair_files(stem, languages)
    ids = read_lines(id_file)
    columns = (matched_lines(ids, read_lines(path), id_file, path)[1] for path in others)
    return list(map(Pair, ids, *columns))
