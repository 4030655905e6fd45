import pytest

from tirgum.corpus.verses.books import BOOKS
from tirgum.corpus.verses.passages import Passage, Verse
from tirgum.errors import TirgumError


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("GEN 2:17", (1, 2, 17), (1, 2, 17)),
        ("JHN 4:23-24", (43, 4, 23), (43, 4, 24)),
        ("1SA 23:29-24:1", (9, 23, 29), (9, 24, 1)),
        ("REV 22:21", (66, 22, 21), (66, 22, 21)),
    ],
)
def test_a_reference_reads_and_prints_the_same(text, first, last):
    passage = Passage.parse(text)
    assert passage == (Verse(*first), Verse(*last))
    assert str(passage) == text


@pytest.mark.parametrize("text", ["", "GEN 2", "XYZ 1:1", "GEN 2:17-3", "GEN 2:17 and more"])
def test_a_bad_reference_is_quoted(text):
    with pytest.raises(TirgumError, match=f"'{text}' is not a verse reference"):
        Passage.parse(text)


@pytest.mark.parametrize(
    ("typed", "reference"),
    [
        ("Genesis 2:17", "GEN 2:17"),
        (" gen.\u00a02.17 ", "GEN 2:17"),
        ("II Kings 3:4–5", "2KI 3:4-5"),
        ("1Jn 1:2", "1JN 1:2"),
        ("Song of Solomon 1:1", "SNG 1:1"),
        ("Psalm 23:1", "PSA 23:1"),
        ("Phil 1:1", "PHP 1:1"),
        ("Judg 1:1", "JDG 1:1"),
        ("Is 1:1", "ISA 1:1"),
    ],
)
def test_a_reference_as_people_type_it(typed, reference):
    assert str(Passage.parse(typed)) == reference


def test_every_book_s_code_reads_back():
    assert [Passage.parse(f"{code} 1:2").first.book for code in BOOKS] == [
        *range(1, len(BOOKS) + 1)
    ]
