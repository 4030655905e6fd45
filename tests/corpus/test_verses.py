import pytest

from tirgum.corpus.verses import Passage, Verse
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
