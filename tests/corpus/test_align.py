from functools import cache
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tirgum.corpus.evidence import Evidence
from tirgum.corpus.verses import search
from tirgum.corpus.verses.align import align
from tirgum.corpus.verses.links import Stretch, has_text, text_of
from tirgum.corpus.verses.passages import Passage, Row, passage_of
from tirgum.corpus.verses.record import decide
from tirgum.text.language import Language

LANGUAGES = Language("en"), Language("ti")
RUTH = 8


def verse_pair(random):
    """A verse in two made-up languages that match word for word, in opposite orders."""
    words = random.choices(range(150), k=random.randint(6, 16))
    return " ".join(f"e{word}" for word in words), " ".join(f"t{word}" for word in words[::-1])


@cache
def background():
    """Sound chapters of another book, for the aligner to learn its words from."""
    random = Random(0)
    passages = [Passage.of(1, chapter, verse) for chapter in range(1, 11) for verse in range(1, 31)]
    sides = zip(*(verse_pair(random) for _ in passages), strict=True)
    return [list(map(Row, passages, texts)) for texts in sides]


def outcomes(english, tigrinya):
    links = align(background()[0] + english, background()[1] + tigrinya)
    return [link for link in links if (link.left or link.right)[0].passage.first.book == RUTH]


def rows_of(layout, side):
    """`1:1=a 1:2-3=bc` makes two rows of Ruth. Each letter is one verse's text, and `.` none."""
    rows = []
    for entry in layout.split():
        reference, letters = entry.split("=")
        texts = ["..." if key == "." else verse_pair(Random(key))[side] for key in letters]
        rows.append(Row(Passage.parse(f"RUT {reference}"), " ".join(texts)))
    return rows


def summary(link):
    sides = (str(passage_of(rows))[4:] if rows else "-" for rows in link[:2])
    return " ".join([decide(link, LANGUAGES).action, *sides])


ENGLISH = "1:1=a 1:2=b 1:3=c 2:1=d 2:2=e"
CASES = {
    "the same numbers": (ENGLISH, ENGLISH, []),
    "a range": (ENGLISH, "1:1-2=ab 1:3=c 2:1=d 2:2=e", ["joined 1:1-2 1:1-2"]),
    "an English range": ("1:1-2=ab 1:3=c", "1:1=a 1:2=b 1:3=c", ["joined 1:1-2 1:1-2"]),
    "unannounced at the end": (ENGLISH, "1:1=abc 2:1=d 2:2=e", ["joined 1:1-3 1:1"]),
    "unannounced inside": (ENGLISH, "1:1=ab 1:3=c 2:1=d 2:2=e", ["joined 1:1-2 1:1"]),
    "a missing verse": (ENGLISH, "1:1=a 1:3=c 2:1=d 2:2=e", ["dropped 1:2 -"]),
    "a missing chapter": (ENGLISH, "1:1=a 1:2=b 1:3=c", ["dropped 2:1 -", "dropped 2:2 -"]),
    "a missing book": ("1:1=a", "", ["dropped 1:1 -"]),
    "an extra verse": (ENGLISH, ENGLISH + " 2:3=f", ["dropped - 2:3"]),
    "a shift over a chapter's end": (
        ENGLISH,
        "1:1=a 1:2=b 1:3=c 1:4=d 2:1=e",
        ["moved 2:1 1:4", "moved 2:2 2:1"],
    ),
    "a merge over a chapter's end": (ENGLISH, "1:1=a 1:2=b 1:3=cd 2:2=e", ["joined 1:3-2:1 1:3"]),
    "a merge and a split that leave the numbers equal": (
        "1:1=a 1:2=b 1:3=c 1:4=de",
        "1:1=ab 1:2=c 1:3=d 1:4=e",
        ["joined 1:1-2 1:1", "moved 1:3 1:2", "joined 1:4 1:3-4"],
    ),
    "ranges that overlap falsely": (
        "1:1=a 1:2=b 1:3=c 1:4=d",
        "1:1-2=ab 1:2-3=c 1:3-4=d",
        ["joined 1:1-2 1:1-2", "moved 1:3 1:2-3", "moved 1:4 1:3-4"],
    ),
    "swapped verses": (ENGLISH, "1:1=b 1:2=a 1:3=c 2:1=d 2:2=e", ["joined 1:1-2 1:1-2"]),
    "no text": ("1:1=a 1:2=. 1:3=c", "1:1=a 1:2=b 1:3=c", ["dropped 1:2 1:2"]),
    "a blank where a title counts as a verse": (
        "1:1=. 1:2=a 1:3=b",
        "1:1=a 1:2=b",
        ["dropped 1:1 -", "moved 1:2 1:1", "moved 1:3 1:2"],
    ),
    "a wide range": (
        " ".join(f"1:{number}={letter}" for number, letter in enumerate("abcdefghijklmnop", 1)),
        "1:1=a 1:2-15=bcdefghijklmno 1:16=p",
        ["joined 1:2-15 1:2-15"],
    ),
    "chapters of one length, numbered one apart": (
        "1:1=a 1:2=b 2:1=c 2:2=d 3:1=e 3:2=f 4:1=g 4:2=h",
        "1:1=c 1:2=d 2:1=e 2:2=f 3:1=g 3:2=h",
        ["dropped 1:1 -", "dropped 1:2 -"]
        + [f"moved {c + 1}:{v} {c}:{v}" for c in (1, 2, 3) for v in (1, 2)],
    ),
    "no text inside a range": ("1:1=a 1:2=. 1:3=c", "1:1-2=ab 1:3=c", ["dropped 1:1-2 1:1-2"]),
}


@pytest.mark.parametrize(("english", "tigrinya", "changes"), CASES.values(), ids=CASES)
def test_each_kind_of_fault(english, tigrinya, changes):
    links = outcomes(rows_of(english, 0), rows_of(tigrinya, 1))
    assert [summary(link) for link in links if decide(link, LANGUAGES).action != "kept"] == changes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", False),
        ("...", False),
        ("&#42; &#42; &#42;", False),
        ("rutI 1፡2 ,", False),
        ("as in 3:4", True),
        ("&#42; rain", True),
    ],
)
def test_marks_and_headings_are_not_verse_text(text, expected):
    assert has_text(Row(Passage.of(RUTH, 1, 2), text)) == expected


@pytest.mark.parametrize("seed", range(5))
def test_planted_merges_gaps_and_shifts_are_found(seed):
    random = Random(seed)
    english, tigrinya, truth = [], [], set()
    for chapter in range(1, 5):
        number = 0
        for verse in range(1, 21):
            left, right = verse_pair(random)
            english.append(Row(Passage.of(RUTH, chapter, verse), left))
            truth.add((left, right))
            fault = random.choices(["none", "gap", "merge"], [18, 1, 1])[0]
            if fault == "merge" and tigrinya:
                tigrinya[-1] = tigrinya[-1]._replace(text=f"{tigrinya[-1].text} {right}")
            elif fault != "gap":
                number += 1  # so each gap or merge shifts the rest of its chapter
                tigrinya.append(Row(Passage.of(RUTH, chapter, number), right))

    translation = dict(truth)
    pairs = [
        link for link in outcomes(english, tigrinya) if decide(link, LANGUAGES).action != "dropped"
    ]
    right = [
        link
        for link in pairs
        if " ".join(translation[row.text] for row in link.left) == link.right[0].text
    ]
    assert len(right) >= len(tigrinya) - 1


def any_rows(words):
    passages = st.builds(
        lambda book, chapter, verse, more: Passage.of(book, chapter, verse, verse + more),
        *(st.integers(1, top) for top in (2, 2, 6)),
        st.sampled_from([0, 0, 0, 1, 2]),
    )
    texts = st.lists(st.sampled_from([*words, "..."]), max_size=6).map(" ".join)
    return st.lists(st.builds(Row, passages, texts), max_size=20)


@given(any_rows(["rain", "sun", "well"]), any_rows(["zInabI", "xeHayI", "OEla"]))
def test_whatever_the_numbers_no_row_is_used_twice_or_lost(english, tigrinya):
    check_every_row_is_accounted_for(english, tigrinya, align(english, tigrinya))


@settings(max_examples=40)
@given(
    st.lists(st.sampled_from(["sound"] * 6 + ["merge", "gap", "shift", "chapter"]), max_size=80),
    st.booleans(),
    st.randoms(use_true_random=True),
)
def test_random_merges_gaps_and_shifts_lose_no_row_at_a_window_s_edge(faults, swap, random):
    sides, chapter, number = ([], []), 1, 0
    for verse, fault in enumerate(faults):
        texts = verse_pair(random)
        sides[0].append(Row(Passage.of(RUTH, 1 + verse // 10, 1 + verse % 10), texts[swap]))
        if fault == "merge" and sides[1]:
            sides[1][-1] = sides[1][-1]._replace(text=f"{sides[1][-1].text} {texts[not swap]}")
        elif fault != "gap":
            chapter, number = (chapter + 1, 1) if fault == "chapter" else (chapter, number + 1)
            number += fault == "shift"
            sides[1].append(Row(Passage.of(RUTH, chapter, number), texts[not swap]))
    english, tigrinya = sides[::-1] if swap else sides
    with patch.multiple(search, _WINDOWS=(12, 24), _MARGIN=2):
        links = search.best_links(Stretch(english, tigrinya), learnt())
    check_every_row_is_accounted_for(english, tigrinya, links)


@cache
def learnt():
    return Evidence(*([row.text for row in rows] for rows in background()))


@pytest.mark.parametrize("missing", [range(0), range(100, 300), range(700)], ids=str)
def test_a_shifted_book_is_searched_in_bounded_windows(missing):
    texts = [verse_pair(Random(verse)) for verse in range(1000)]
    english, tigrinya = (
        [
            Row(Passage.of(RUTH, 1 + side + verse // 25, 1 + verse % 25), pair[side])
            for verse, pair in enumerate(texts)
            if not (side and verse in missing)
        ]
        for side in (0, 1)
    )
    evidence = learnt()
    with patch.object(evidence, "scores", wraps=evidence.scores) as scores:
        links = search.best_links(Stretch(english, tigrinya), evidence)
    assert max(len(rows) for call in scores.call_args_list for rows in call.args[:2]) <= 512
    pairs = [(text_of(link.left), text_of(link.right)) for link in links if all(link[:2])]
    assert pairs == [pair for verse, pair in enumerate(texts) if verse not in missing]


def check_every_row_is_accounted_for(english, tigrinya, links):
    for side, rows in enumerate((english, tigrinya)):
        used = [row for link in links for row in link[side]]
        assert used == sorted(rows, key=lambda row: row.passage.first)
    for link in links:
        action, reason = decide(link, LANGUAGES)
        whole = link.left and link.right and all(map(has_text, link.left + link.right))
        assert bool(whole) == (action != "dropped")
        assert bool(reason) == (action != "kept")
        if action == "kept":
            assert passage_of(link.left) == passage_of(link.right)


@pytest.mark.parametrize(
    ("tigrinya", "pairs"),
    [
        ("1:1=a 1:2=. 1:3=bc 1:4=d", ["1:1", "1:2-3", "1:4"]),
        ("1:1=a 1:2=bc 1:3=. 1:4=d", ["1:1", "1:2-3", "1:4"]),
        ("1:1=. 1:2=. 1:3=abc 1:4=d", ["1:1-3", "1:4"]),
        ("1:1=a 1:2=. 1:3=c 1:4=d", ["1:1", "1:3", "1:4"]),
    ],
)
def test_a_blank_verse_is_a_merge_only_if_a_neighbour_holds_its_text(tigrinya, pairs):
    links = outcomes(rows_of("1:1=a 1:2=b 1:3=c 1:4=d", 0), rows_of(tigrinya, 1))
    kept = (link for link in links if decide(link, LANGUAGES).action != "dropped")
    assert [str(passage_of(link.left))[4:] for link in kept] == pairs
