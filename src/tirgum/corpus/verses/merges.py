"""Merged verses that a Bible writes as blank rows beside the row that holds the text of all."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tirgum.corpus.evidence import Evidence
from tirgum.corpus.verses.links import Chapters, Stretch, claimed, has_text, text_of
from tirgum.corpus.verses.passages import Row, passage_of

# The score that a row must gain from the blank rows' partners, to be taken for a merge.
_LEAST_GAIN = 6.0
_LEAST_GAIN_IF_USUAL = 0.0  # in a Bible that usually writes merges in this way
_SURE_SCORE = 8.0  # shows that the numbers fit here, in a chapter where some do not
_USUAL_SHARE = 0.6
_LEAST_CASES = 3


class _Merge(NamedTuple):
    """A run of blank rows with one of its two neighbours."""

    rows: Sequence[Row]
    blanks_first: bool
    gain: float | None  # None if the numbers do not say which the partners are


def _gain(rows: Sequence[Row], chapter: Stretch, side: int, evidence: Evidence) -> float | None:
    """How much better the text matches the partners of all these rows than its own alone."""
    (holder,) = filter(has_text, rows)
    partners = [
        text_of([row for row in chapter[1 - side] if row.passage.overlaps(passage)])
        for passage in (holder.passage, passage_of(rows))
    ]
    sides = (partners, [holder.text]) if side else ([holder.text], partners)
    alone, merged = evidence.scores(*sides, [(1, 1)])[1, 1].flat
    if claimed(chapter.left) != claimed(chapter.right) and max(alone, merged) < _SURE_SCORE:
        return None
    return float(merged - alone) if partners[0] != partners[1] else -float("inf")


def _candidates(chapter: Stretch, side: int, evidence: Evidence) -> Iterator[list[_Merge]]:
    """For each run of blank rows, its merges with the row after it and the row before it."""
    runs = [list(run) for _, run in groupby(chapter[side], has_text)]
    for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
        if not has_text(run[0]):
            ways = (after[:1] and run + after[:1], True), (before[-1:] and before[-1:] + run, False)
            yield [
                _Merge(rows, first, _gain(rows, chapter, side, evidence))
                for rows, first in ways
                if rows
            ]


def _usual_way(runs: Sequence[Sequence[_Merge]]) -> bool | None:
    """Whether blank rows come first, in a Bible where most of them are merges; otherwise None."""
    judged = [
        max((merge.gain, merge.blanks_first) for merge in merges if merge.gain is not None)
        for merges in runs
        if merges and merges[0].gain is not None
    ]
    for blanks_first in (True, False):
        cases = sum(gain > 0 and first == blanks_first for gain, first in judged)
        if cases >= max(_LEAST_CASES, _USUAL_SHARE * len(judged)):
            return blanks_first
    return None


def _as_ranges(rows: Sequence[Row], merges: Sequence[Sequence[Row]]) -> list[Row]:
    places = {id(row): place for place, row in enumerate(rows)}
    merged: list[Row | None] = list(rows)
    for merge in merges:
        (holder,) = (places[id(row)] for row in merge if has_text(row))
        so_far = merged[holder] or rows[holder]
        for row in merge:
            merged[places[id(row)]] = None
        whole = sorted([so_far, *merge], key=lambda row: row.passage)
        merged[holder] = so_far._replace(passage=passage_of(whole))
    return [row for row in merged if row]


def with_merges_as_ranges(
    rows: Sequence[Row], side: int, chapters: Chapters, evidence: Evidence
) -> list[Row]:
    """One side's rows, where a row that holds its blank neighbours' verses claims them too."""
    runs = [run for chapter in chapters.values() for run in _candidates(chapter, side, evidence)]
    usual = _usual_way(runs)

    def margin(merge: _Merge) -> float:
        is_usual = merge.blanks_first == usual
        if merge.gain is None:  # the search will undo a range that is false
            return 1 if is_usual else -1
        return merge.gain - (_LEAST_GAIN_IF_USUAL if is_usual else _LEAST_GAIN)

    likeliest = (max(merges, key=margin) for merges in runs if merges)
    return _as_ranges(rows, [merge.rows for merge in likeliest if margin(merge) > 0])
