"""Verse alignment on real Bibles. `pytest -s` prints the figures of docs/verse-alignment.md."""

import hashlib
import os
from collections import Counter, defaultdict
from random import Random

import pytest

from tirgum.corpus.readers import read_verses
from tirgum.corpus.sources import Source
from tirgum.corpus.verses.align import align
from tirgum.corpus.verses.books import BOOKS
from tirgum.corpus.verses.links import claimed, has_text
from tirgum.corpus.verses.passages import Passage, Place, passage_of
from tirgum.corpus.verses.record import decide
from tirgum.text.language import ENGLISH, TIGRINYA

PSALMS = BOOKS.index("PSA") + 1
SEEDS = os.environ.get("TIRGUM_PLANT_SEEDS", "201").split()


def is_pair(link):
    return decide(link, (ENGLISH, TIGRINYA)).action != "dropped"


def partners(links, name=lambda verse: verse):
    """For each English verse with text, the target rows of its pair; none if it is dropped."""
    return {
        name(verse): tuple(row.passage for row in link.right) if is_pair(link) else ()
        for link in links
        for verse in claimed(list(filter(has_text, link.left)))
    }


def test_the_default_pairing_is_the_one_that_published_figures_rest_on(bibles):
    pairs = [f"{passage_of(e)} {passage_of(t)}" for e, t, _ in filter(is_pair, bibles.links)]
    assert len(pairs) == 29927
    assert hashlib.sha256("\n".join(pairs).encode()).hexdigest()[:16] == "5135d6bc16472761"


def english_rows(bibles, **entry):
    rows = read_verses(Source("english", **entry)).rows
    return [row._replace(text=bibles.english_tokens(row.text)) for row in rows]


def in_english_numbering(verse):
    """By Paratext's tables, which the aligner does not know."""
    from machine.scripture import ENGLISH_VERSIFICATION, ORIGINAL_VERSIFICATION, VerseRef

    reference = VerseRef(*verse, ORIGINAL_VERSIFICATION)
    reference.change_versification(ENGLISH_VERSIFICATION)
    return reference.book_num, reference.chapter_num, reference.verse_num


def agreement(first, second, label):
    both = first.keys() & second.keys()
    differing = sorted(verse for verse in both if first[verse] != second[verse])
    print(f"\n{label}: {len(both) - len(differing)} of {len(both)} verses are paired alike")
    print("differing:", *(Passage.of(*verse) for verse in differing), sep="; ")
    return len(both), 1 - len(differing) / len(both)


def test_the_bbe_pairs_alike_from_sword_and_from_ebible(bibles, shared):
    rows = english_rows(bibles, format="ebible", path=str(shared / "formats/engBBE.txt.gz"))
    found = partners(align(rows, bibles.tigrinya), in_english_numbering)
    verses, share = agreement(partners(bibles.links), found, "SWORD and eBible")
    assert verses > 31000
    assert share >= 0.995


def test_four_usfm_books_of_another_translation_pair_like_the_bbe(bibles, shared):
    rows = english_rows(bibles, format="usfm", path=str(shared / "formats/usfm"))
    found = partners(align(rows, bibles.tigrinya))
    verses, share = agreement(partners(bibles.links), found, "BBE and WEB")
    assert verses > 3600
    assert share >= 0.995


FAULTS = ["silent merge", "merge and shift", "gap and shift", "shift", "shift over a chapter's end"]


class Unit:
    """Rows that truly belong together, and the kind of fault that touched them."""

    def __init__(self, link):
        self.sides, self.fault = [list(link.left), list(link.right)], None

    def renumber(self, side, fault, verses=0, chapters=0):
        self.fault = self.fault or fault
        for at, row in enumerate(self.sides[side]):
            (book, chapter, first), (_, _, last) = row.passage
            passage = Passage.of(book, chapter + chapters, first + verses, last + verses)
            self.sides[side][at] = row._replace(passage=passage)


def damage(units, at, side, kind):
    unit, following = units[at : at + 2]
    step = 0
    if kind == "shift":  # as where one side counts a title as a verse
        step, at = 1, at - 1
    elif kind == "gap and shift":
        step, unit.sides[side], unit.fault = -len(claimed(unit.sides[side])), [], kind
    elif len(unit.sides[side]) == len(following.sides[side]) == 1:
        (row,), (absorbed,) = unit.sides[side], following.sides[side]
        unit.sides[side] = [row._replace(text=f"{row.text} {absorbed.text}")]
        unit.sides[1 - side] += following.sides[1 - side]
        following.sides, unit.fault = [[], []], kind
        step = -len(absorbed.verses) if kind == "merge and shift" else 0
    for later in units[at + 1 :] if step else []:
        later.renumber(side, kind, step)


def move_on(moved, following, side, kind):
    verses = [verse for unit in moved for verse in claimed(unit.sides[side])]
    for unit in moved:
        unit.renumber(side, kind, 1 - verses[0].number, 1)
    for unit in following:
        unit.renumber(side, kind, len(verses))


def plant(links, random):
    """The true pairs, with a fault on one side of two in five chapters that were sound."""
    chapters = defaultdict(list)
    for link in links:
        chapters[(link.left or link.right)[0].passage.first[:2]].append(link)
    sound = {
        key
        for key, chapter in chapters.items()
        if all(claimed(link.left) == claimed(link.right) for link in chapter)
        and all(map(is_pair, chapter))
    }
    units = {key: [Unit(link) for link in chapter] for key, chapter in chapters.items()}
    free = set(sound)
    for key in sorted(sound):
        if key in free and len(units[key]) > 7 and random.random() < 0.4:
            kind, side = random.choice(FAULTS), random.randrange(2)
            following = key[0], key[1] + 1
            if kind == "shift over a chapter's end" and following in free:
                free.remove(following)
                move_on(units[key][-random.randint(1, 5) :], units[following], side, kind)
            elif kind != "shift over a chapter's end":
                damage(units[key], random.randrange(len(units[key]) - 2), side, kind)
    return [unit for chapter in units.values() for unit in chapter if any(unit.sides)]


def outcomes(units):
    """How many affected pairs of each kind come out right, are dropped, or are wrong."""
    # A row's place tells which unit it is of, whatever number it claims.
    for number, unit in enumerate(units):
        place = Place("unit", str(number))
        unit.sides = [[row._replace(place=place) for row in rows] for rows in unit.sides]
    links = align(*([row for unit in units for row in unit.sides[side]] for side in (0, 1)))
    links_of = defaultdict(list)
    for link in links:
        for number in {int(row.place.at) for row in [*link.left, *link.right]}:
            links_of[number].append(link)

    counts = Counter()
    for number, unit in enumerate(units):
        pairs = [[list(link[0]), list(link[1])] for link in links_of[number] if is_pair(link)]
        outcome = "dropped" if not pairs else "right" if pairs == [unit.sides] else "wrong"
        counts[unit.fault or "untouched", outcome] += 1
    print(*(f"\n{kind}, {outcome}: {n}" for (kind, outcome), n in sorted(counts.items())))
    affected = Counter()
    for (kind, outcome), count in counts.items():
        affected[outcome] += count * (kind != "untouched")
    print("affected:", dict(affected))
    return affected


@pytest.mark.parametrize("seed", SEEDS)
def test_planted_merges_and_shifts_come_out_right_or_are_dropped(bibles, seed):
    affected = outcomes(plant(bibles.links, Random(seed)))
    assert affected.total() > 5000
    assert affected["wrong"] <= 0.01 * affected.total()
    assert affected["right"] >= 0.97 * affected.total()


def test_psalms_alone_and_numbered_one_apart_as_in_the_septuagint(bibles):
    """Hardly a chapter's numbers fit, so there is little to learn from at first."""
    units = [
        Unit(link)
        for link in bibles.links
        if is_pair(link) and link.left[0].passage.first.book == PSALMS
    ]
    units = [unit for unit in units if unit.sides[1][0].passage.first.chapter != 10]
    for unit in units:
        if 10 < unit.sides[1][0].passage.first.chapter < 148:
            unit.renumber(1, "chapters shifted", chapters=-1)
    affected = outcomes(units)
    assert affected["right"] >= 0.99 * affected.total() > 2000


@pytest.mark.parametrize("holder", [-1, 0], ids=["blanks first", "blanks last"])
def test_ranges_that_are_written_as_blank_verses_are_joined(bibles, holder):
    random, rows, missing = Random(1), [], set()
    for row in bibles.tigrinya:
        is_missing = len(row.verses) == 1 and random.random() < 0.005
        missing |= {row.passage.first} if is_missing else set()
        texts = {row.verses[holder]: "" if is_missing else row.text}
        rows += [row._replace(passage=Passage(v, v), text=texts.get(v, "")) for v in row.verses]
    links = align(bibles.english, rows)
    pairs = {(passage_of(e), t[0].text) for e, t, _ in filter(is_pair, links)}
    merges = {
        (passage_of(e), t[0].text)
        for e, t, _ in filter(is_pair, bibles.links)
        if len(t[0].verses) > 1
    }
    kept = sum(any(first <= verse <= last for (first, last), _ in pairs) for verse in missing)
    print(f"\n{len(merges & pairs)} of {len(merges)} joined; {kept} of {len(missing)} missing kept")
    assert len(merges & pairs) >= 0.97 * len(merges)
    assert kept <= 0.1 * len(missing)
