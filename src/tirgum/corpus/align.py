"""Pairing the rows of two Bibles. Verse numbers are believed until the text outweighs them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from tirgum.corpus.evidence import Evidence, Floats, Shape, window_sums
from tirgum.corpus.verses import Row, Verse

# What each link gains besides its score. The text must outweigh this to drop a pair or to fuse
# two pairs into one, and must outweigh the difference to overrule a verse number.
_SAME_NUMBERS_GAIN = 12.0
_OTHER_NUMBERS_GAIN = 9.0
_RESIZE_COST = 1.0  # for each verse that one side of a link claims more than the other

_UNANNOUNCED_ROWS = 3  # how many more rows a pair may take than the other side's numbers say
_FUSED_ROWS = 2  # the most rows that a pair may take from both sides at once

_HEADING = re.compile(r"(?:\S+ ){1,3}(\d+)\W(\d+)\W*")  # a book's name, chapter and verse
_WORD = re.compile(r"(?<![&#\w])\w")  # not the inside of an escaped mark, such as &#42;


class Link(NamedTuple):
    """Rows that belong together. One side is empty where a row has no partner."""

    english: Sequence[Row]
    tigrinya: Sequence[Row]
    score: float = 0.0


class _Stretch(NamedTuple):
    english: list[Row]
    tigrinya: list[Row]

    @property
    def numbers_agree(self) -> bool:
        return claimed(self.english) == claimed(self.tigrinya)


def claimed(rows: Sequence[Row]) -> list[Verse]:
    return [verse for row in rows for verse in row.verses]


def has_text(row: Row) -> bool:
    """False for an empty row, for marks alone (`...`) and for a heading that cites the row."""
    heading = _HEADING.fullmatch(row.text)
    if heading and tuple(map(int, heading.groups())) == row.passage.first[1:]:
        return False
    return _WORD.search(row.text) is not None


def text_of(rows: Sequence[Row]) -> str:
    return " ".join(row.text for row in rows if has_text(row))


def align(english: Sequence[Row], tigrinya: Sequence[Row]) -> list[Link]:
    """Put every row of tokenised text in exactly one link, keeping both sides' order."""
    chapters = _chapters(english, tigrinya)
    trusted = [
        (text_of(link.english), text_of(link.tigrinya))
        for chapter in chapters.values()
        if chapter.numbers_agree
        for link in _link_by_numbers(chapter)
        if all(map(has_text, [*link.english, *link.tigrinya]))
    ]
    evidence = Evidence([left for left, _ in trusted], [right for _, right in trusted])
    return [link for stretch in _stretches(chapters) for link in _best_links(stretch, evidence)]


def _chapters(english: Sequence[Row], tigrinya: Sequence[Row]) -> dict[tuple[int, int], _Stretch]:
    chapters: dict[tuple[int, int], _Stretch] = defaultdict(lambda: _Stretch([], []))
    for side, rows in enumerate((english, tigrinya)):
        for row in sorted(rows, key=lambda row: row.passage.first):
            chapters[row.passage.first[:2]][side].append(row)
    return dict(sorted(chapters.items()))


def _link_by_numbers(chapter: _Stretch) -> Iterator[Link]:
    """Cut a chapter whose numbers agree at each verse that ends a row on both sides."""
    ends = {row.passage.last: j for j, row in enumerate(chapter.tigrinya, 1)}
    top = left = 0
    for i, row in enumerate(chapter.english, 1):
        if j := ends.get(row.passage.last):
            yield Link(chapter.english[top:i], chapter.tigrinya[left:j])
            top, left = i, j


def _stretches(chapters: dict[tuple[int, int], _Stretch]) -> list[_Stretch]:
    """Join each chapter whose numbers disagree to its neighbours, where its verses may be."""
    stretches: list[_Stretch] = []
    last_book, last_agreed = 0, True
    for (book, _), chapter in chapters.items():
        agrees = chapter.numbers_agree
        if book != last_book or (agrees and last_agreed):
            stretches.append(_Stretch([], []))
        stretches[-1].english.extend(chapter.english)
        stretches[-1].tigrinya.extend(chapter.tigrinya)
        last_book, last_agreed = book, agrees
    return stretches


def _shapes(stretch: _Stretch) -> list[Shape]:
    def sizes(rows: list[Row], others: list[Row]) -> range:
        widest = max((len(row.verses) for row in others), default=0)
        return range(1, min(len(rows), widest + _UNANNOUNCED_ROWS) + 1)

    english, tigrinya = stretch
    shapes = product(sizes(english, tigrinya), sizes(tigrinya, english))
    return [shape for shape in shapes if min(shape) <= _FUSED_ROWS]


class _Runs(NamedTuple):
    """Facts about each run of neighbouring rows. Verses are numbers that sort as they do."""

    first: Floats
    last: Floats
    reach: Floats  # the last verse that it could hold without saying so: none that a row claims
    verses: Floats  # how many it claims
    blanks: Floats  # how many of its rows have no text


def _runs(rows: list[Row], sizes: set[int]) -> dict[int, _Runs]:
    places = [[verse.chapter * 1e6 + verse.number for verse in row.passage] for row in rows]
    first, last = np.array(places).reshape(-1, 2).T
    reach = np.maximum(last, np.append(first[1:] - 1, np.inf))
    blanks = np.array([not has_text(row) for row in rows], dtype=float)
    return {
        size: _Runs(
            first[: len(rows) - size + 1],
            last[size - 1 :],
            reach[size - 1 :],
            window_sums(last - first + 1, size),
            window_sums(blanks, size),
        )
        for size in sizes
    }


def _gains(stretch: _Stretch, scores: dict[Shape, Floats]) -> dict[Shape, Floats]:
    english = _runs(stretch.english, {m for m, _ in scores})
    tigrinya = _runs(stretch.tigrinya, {n for _, n in scores})
    gains = {}
    for (m, n), score in scores.items():
        left, right = _Runs(*(column[:, None] for column in english[m])), tigrinya[n]
        same = (left.first == right.first) & (left.last <= right.reach) & (right.last <= left.reach)
        gain = np.where(same, _SAME_NUMBERS_GAIN, _OTHER_NUMBERS_GAIN)
        gain -= _RESIZE_COST * abs(left.verses - right.verses)
        # A blank row goes only where its number says, and its missing words are no evidence.
        whole = left.blanks + right.blanks == 0
        gain += np.where(whole, score, np.maximum(score, 0))
        allowed = whole | (same & (left.last == right.last) & (min(m, n) == 1))
        gains[m, n] = np.where(allowed, gain, -np.inf)
    return gains


def _best_links(stretch: _Stretch, evidence: Evidence) -> list[Link]:
    """The path of links with the greatest gain, by dynamic programming."""
    english, tigrinya = stretch
    texts = [[text_of([row]) for row in rows] for rows in stretch]
    scores = evidence.scores(texts[0], texts[1], _shapes(stretch))
    gains = _gains(stretch, scores)

    # best[i, j] is for the first i English and j Tigrinya rows. Leaving a row out gains nothing.
    best = np.zeros((len(english) + 1, len(tigrinya) + 1))
    for i in range(1, len(english) + 1):
        line = best[i - 1].copy()
        for (m, n), gain in gains.items():
            if m <= i:
                np.maximum(line[n:], best[i - m, :-n] + gain[i - m], out=line[n:])
        best[i] = np.maximum.accumulate(line)

    links = []
    i, j = len(english), len(tigrinya)
    while i or j:
        for (m, n), gain in gains.items():
            if m <= i and n <= j and best[i, j] == best[i - m, j - n] + gain[i - m, j - n]:
                score = float(scores[m, n][i - m, j - n])
                break
        else:
            m, n, score = (0, 1, 0.0) if j and best[i, j] == best[i, j - 1] else (1, 0, 0.0)
        links.append(Link(english[i - m : i], tigrinya[j - n : j], score))
        i, j = i - m, j - n
    return links[::-1]
