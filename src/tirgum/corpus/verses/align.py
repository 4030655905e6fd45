"""Pairing two Bibles' verses by number, unless their lengths and words disagree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from statistics import median

from tirgum.corpus.evidence import Evidence
from tirgum.corpus.verses.links import Chapters, Link, Stretch, claimed, has_text, text_of
from tirgum.corpus.verses.merges import with_merges_as_ranges
from tirgum.corpus.verses.passages import Row
from tirgum.corpus.verses.search import best_links

_TRUSTED_SHARE = 0.5  # of the pairs; with less to learn from at first, a first pass supplies more
_LONGEST_TRUSTED = 3000  # characters; learning from a pair costs the square of its length
_DOUBTFUL_SCORE = -2.0  # as a chapter's median; text that gives no evidence scores about 0


def align(left: Sequence[Row], right: Sequence[Row]) -> list[Link]:
    """Put every row of tokenised text in exactly one link, keeping both sides' order.

    A blank row whose verse a neighbour holds is first made part of that row.
    """
    chapters = _chapters(left, right)
    by_numbers = map(_link_by_numbers, _agreeing(chapters).values())
    trusted = _texts(_not_beside_blanks(list(chain.from_iterable(by_numbers))))
    links, doubted = _search(left, right, trusted)
    found = _texts(links)
    if len(trusted) - doubted < _TRUSTED_SHARE * len(found):
        links, _ = _search(left, right, found)
    return links


def _not_beside_blanks(links: Sequence[Link]) -> list[Link]:
    """A row beside a blank one may hold its text too."""
    whole = [all(map(has_text, [*link.left, *link.right])) for link in links]
    return [link for at, link in enumerate(links) if all(whole[max(at - 1, 0) : at + 2])]


def _agreeing(chapters: Chapters) -> Chapters:
    return {
        key: chapter
        for key, chapter in chapters.items()
        if claimed(chapter.left) == claimed(chapter.right)
    }


def _texts(links: Iterable[Link]) -> list[tuple[str, str]]:
    """The pairs to learn from."""
    pairs = (
        (text_of(link.left), text_of(link.right))
        for link in links
        if all(map(has_text, [*link.left, *link.right]))
    )
    return [pair for pair in pairs if all(0 < len(text) <= _LONGEST_TRUSTED for text in pair)]


def _search(
    left: Sequence[Row], right: Sequence[Row], pairs: list[tuple[str, str]]
) -> tuple[list[Link], int]:
    """The links, and how many rows are in chapters whose numbers agree but whose text does not."""
    evidence = Evidence([one for one, _ in pairs], [other for _, other in pairs])
    chapters = _chapters(left, right)
    left, right = (
        with_merges_as_ranges(rows, side, chapters, evidence)
        for side, rows in enumerate((left, right))
    )
    chapters = _chapters(left, right)
    agreeing = _agreeing(chapters)
    alone = {key: best_links(chapter, evidence) for key, chapter in agreeing.items()}
    sound = {key: links for key, links in alone.items() if _text_bears_out_numbers(links)}
    links = []
    for keys in _stretches(chapters, set(sound)):
        if len(keys) == 1 and keys[0] in alone:
            links += alone[keys[0]]
        else:
            sides = ([row for key in keys for row in chapters[key][side]] for side in (0, 1))
            links += best_links(Stretch(*sides), evidence)
    return links, sum(len(agreeing[key].left) for key in agreeing if key not in sound)


def _text_bears_out_numbers(links: list[Link]) -> bool:
    """Numbers can agree by chance, as when two psalms of one length are numbered one apart."""
    same = all(claimed(link.left) == claimed(link.right) for link in links)
    return same and median(link.score for link in links) > _DOUBTFUL_SCORE


def _chapters(left: Sequence[Row], right: Sequence[Row]) -> Chapters:
    chapters: Chapters = defaultdict(lambda: Stretch([], []))
    for side, rows in enumerate((left, right)):
        for row in sorted(rows, key=lambda row: row.passage.first):
            chapters[row.passage.first[:2]][side].append(row)
    return dict(sorted(chapters.items()))


def _link_by_numbers(chapter: Stretch) -> Iterator[Link]:
    """Cut a chapter whose numbers agree at each verse that ends a row on both sides."""
    ends = {row.passage.last: j for j, row in enumerate(chapter.right, 1)}
    top = start = 0
    for i, row in enumerate(chapter.left, 1):
        if j := ends.get(row.passage.last):
            yield Link(chapter.left[top:i], chapter.right[start:j])
            top, start = i, j


def _stretches(chapters: Chapters, sound: set[tuple[int, int]]) -> list[list[tuple[int, int]]]:
    """Join each chapter that is not sound to its neighbours, where its verses may be."""
    stretches: list[list[tuple[int, int]]] = []
    last = 0, 0
    for key in chapters:
        if key[0] != last[0] or (key in sound and last in sound):
            stretches.append([])
        stretches[-1].append(key)
        last = key
    return stretches
