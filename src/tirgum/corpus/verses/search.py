"""The best links through a stretch of rows, in time and memory that grow with its length."""

from bisect import bisect_left
from collections import Counter
from itertools import product
from typing import NamedTuple

import numpy as np

from tirgum.corpus.evidence import Evidence, Floats, Shape, window_sums
from tirgum.corpus.verses.links import Link, Stretch, has_text, text_of
from tirgum.corpus.verses.passages import Row

# What each link gains besides its score. The text must outweigh this to drop a pair or to fuse
# two pairs into one, and must outweigh the difference to overrule a verse number.
_SAME_NUMBERS_GAIN = 12.0
_OTHER_NUMBERS_GAIN = 9.0
_RESIZE_COST = 1.0  # for each verse that one side of a link claims more than the other
_SHIFTED_PAIRS = 3  # moved pairs in a chapter, after which its numbers gain nothing

_UNANNOUNCED_ROWS = 3  # how many more rows a pair may take than the other side's numbers say
_FUSED_ROWS = 2  # the most rows that a pair may take from both sides at once
_USUAL_RANGE = 6  # verses; a wider range is tried only at about the width that it claims
_WIDE_RANGES = 4  # how many such widths one search tries

# A longer stretch is searched a window at a time, and cut after a run of sure one-to-one links.
_WINDOWS = (128, 256, 512)  # rows of each side; the next is tried where one holds no such run
_SURE_SCORE = 8.0
_SURE_RUN = 4
_MARGIN = 16  # links at a window's end, whose true partners may lie beyond it


def best_links(stretch: Stretch, evidence: Evidence) -> list[Link]:
    links: list[Link] = []
    top = start = 0
    while top < len(stretch.left) or start < len(stretch.right):
        for size in _WINDOWS:
            window = Stretch(stretch.left[top:][:size], stretch.right[start:][:size])
            found = _best_path(window, evidence)
            to_end = top + size >= len(stretch.left) and start + size >= len(stretch.right)
            if sure := len(found) if to_end else _up_to_last_sure_run(found):
                found = found[:sure]
                break
        else:
            found = _best_path(_first_half_by_numbers(window), evidence)
        links += found
        top += sum(len(link.left) for link in found)
        start += sum(len(link.right) for link in found)
    return links


def _up_to_last_sure_run(links: list[Link]) -> int:
    """How many links come before the middle of the last sure run; 0 if there is none."""
    count = run = 0
    paired = [at for at, link in enumerate(links) if link.left and link.right]
    for at, link in enumerate(links[: max(paired[:-_MARGIN], default=0)], 1):
        is_sure = len(link.left) == len(link.right) == 1 and link.score >= _SURE_SCORE
        run = run + 1 if is_sure else 0
        if run >= _SURE_RUN:
            count = at - _SURE_RUN // 2
    return count


def _first_half_by_numbers(window: Stretch) -> Stretch:
    """Where the text gives nothing to hold on to, the numbers say where to cut."""
    half = _WINDOWS[-1] // 2
    middle = min(rows[half].passage.first for rows in window if len(rows) > half)
    ends = [bisect_left(rows, middle, key=lambda row: row.passage.first) for rows in window]
    left_end, right_end = ends if any(ends) else (half, half)
    return Stretch(window.left[:left_end], window.right[:right_end])


def _shapes(stretch: Stretch) -> list[Shape]:
    def sizes(rows: list[Row], others: list[Row]) -> list[int]:
        widths = sorted({row.passage.last.number - row.passage.first.number + 1 for row in others})
        usual = range(1, min(max(widths), _USUAL_RANGE) + _UNANNOUNCED_ROWS + 1)
        wide = (width + more for width in widths[-_WIDE_RANGES:] for more in (-1, 0, 1))
        return sorted(size for size in {*usual, *wide} if 0 < size <= len(rows))

    left, right = stretch
    shapes = product(sizes(left, right), sizes(right, left))
    return [shape for shape in shapes if min(shape) <= _FUSED_ROWS]


class _Runs(NamedTuple):
    """Facts about each run of neighbouring rows. Verses are numbers that sort as they do."""

    first: Floats
    last: Floats
    reach: Floats  # the last verse that it could hold without saying so: none that a row claims
    verses: Floats  # how many it claims
    blanks: Floats  # how many of its rows have no text


def _title_slots(rows: list[Row], others: list[Row]) -> list[int]:
    """Blank rows that open a chapter longer than the other side's, as a psalm's title does."""
    ends, other_ends = (
        {row.passage.last[:2]: row.passage.last.number for row in side} for side in (rows, others)
    )
    slots: list[int] = []
    for at, row in enumerate(rows):
        chapter, number = row.passage.last[:2], row.passage.last.number
        opens = number == 1 or at - 1 in slots[-1:]
        if opens and number <= ends[chapter] - other_ends.get(chapter, 0) and not has_text(row):
            slots.append(at)
    return slots


def _runs(rows: list[Row], others: list[Row], sizes: set[int]) -> dict[int, _Runs]:
    places = [[verse.chapter * 1e6 + verse.number for verse in row.passage] for row in rows]
    first, last = np.array(places).reshape(-1, 2).T
    reach = np.maximum(last, np.append(first[1:] - 1, np.inf))
    blanks = np.array([not has_text(row) for row in rows], dtype=float)
    numbers = first.copy()
    numbers[_title_slots(rows, others)] = np.nan  # equal to none, so such a row takes no partner
    return {
        size: _Runs(
            numbers[: len(rows) - size + 1],
            last[size - 1 :],
            reach[size - 1 :],
            window_sums(last - first + 1, size),
            window_sums(blanks, size),
        )
        for size in sizes
    }


def _gains(
    stretch: Stretch, scores: dict[Shape, Floats], shifted: set[tuple[int, int]]
) -> dict[Shape, Floats]:
    left_runs = _runs(stretch.left, stretch.right, {m for m, _ in scores})
    right_runs = _runs(stretch.right, stretch.left, {n for _, n in scores})
    numbered = np.array([[row.passage.first[:2] not in shifted] for row in stretch.left])
    gains = {}
    for (m, n), score in scores.items():
        left, right = _Runs(*(column[:, None] for column in left_runs[m])), right_runs[n]
        same = (left.first == right.first) & (left.last <= right.reach) & (right.last <= left.reach)
        gain = np.where(same & numbered[: len(same)], _SAME_NUMBERS_GAIN, _OTHER_NUMBERS_GAIN)
        gain -= _RESIZE_COST * abs(left.verses - right.verses)
        # A blank row goes only where its number says, and its missing words are no evidence.
        whole = left.blanks + right.blanks == 0
        gain += np.where(whole, score, np.maximum(score, 0))
        allowed = whole | (same & (left.last == right.last) & (min(m, n) == 1))
        gains[m, n] = np.where(allowed, gain, -np.inf)
    return gains


def _best_path(stretch: Stretch, evidence: Evidence) -> list[Link]:
    left, right = stretch
    if not left or not right:
        return [Link([row], []) for row in left] + [Link([], [row]) for row in right]
    texts = [[text_of([row]) for row in rows] for rows in stretch]
    scores = evidence.scores(texts[0], texts[1], _shapes(stretch))
    links = _path_of_greatest_gain(stretch, scores, set())
    # Once a chapter proves shifted, its numbers would only mislead where the text says little.
    moved = Counter(
        left[0].passage.first[:2]
        for left, right, _ in links
        if len(left) == len(right) == 1 and not left[0].passage.overlaps(right[0].passage)
    )
    shifted = {chapter for chapter, count in moved.items() if count >= _SHIFTED_PAIRS}
    return _path_of_greatest_gain(stretch, scores, shifted) if shifted else links


def _path_of_greatest_gain(
    stretch: Stretch, scores: dict[Shape, Floats], shifted: set[tuple[int, int]]
) -> list[Link]:
    left, right = stretch
    shapes = list(scores)
    # Cell [i, j] is for the first i left and j right rows. Leaving a row out gains nothing.
    best = np.zeros((len(left) + 1, len(right) + 1))
    gains = np.full((len(best), len(shapes), best.shape[1]), -np.inf)  # [i, shape, j]: ending there
    for at, ((m, n), gain) in enumerate(_gains(stretch, scores, shifted).items()):
        gains[m:, at, n:] = gain
    width = best.shape[1]
    starts = np.arange(width) - np.array([[m * width + n] for m, n in shapes])  # from row 0, flat
    for i in range(1, len(best)):
        gains[i] += best.take(starts + i * width, mode="clip")  # now the whole path's gain
        best[i] = np.maximum.accumulate(np.maximum(best[i - 1], gains[i].max(axis=0)))

    links = []
    i, j = len(left), len(right)
    while i or j:
        if gains[i, at := int(gains[i, :, j].argmax()), j] == best[i, j]:
            m, n = shapes[at]
            score = float(scores[m, n][i - m, j - n])
        else:
            m, n, score = (0, 1, 0.0) if j and best[i, j] == best[i, j - 1] else (1, 0, 0.0)
        links.append(Link(left[i - m : i], right[j - n : j], score))
        i, j = i - m, j - n
    return links[::-1]
