import pytest

from tirgum.corpus.readers.ebible import standard_list
from tirgum.corpus.verses.align import align
from tirgum.corpus.verses.links import text_of
from tirgum.corpus.verses.passages import passage_of
from tirgum.corpus.verses.record import decide
from tirgum.errors import TirgumError
from tirgum.support.files import read_lines
from tirgum.text.language import ENGLISH, TIGRINYA


@pytest.fixture
def verse_list(save):
    return save("vref.txt", "\ufeffRUT 1:1\r\nRUT 1:2\r\nRUT 2:1\r\nJON 1:1\r\nJON 1:2\r\n\r\n")


def test_a_range_is_joined_and_an_empty_line_is_listed_as_dropped(read):
    read("ebible", "E1\nE2\nE3\nE4\n")
    english = read.rows
    read("ebible", "\ufeffT1\r\n<range>\r\n\r\nT4\r\n")
    outcomes = [
        (
            decide(link, (ENGLISH, TIGRINYA)).action,
            str(passage_of(link[0])),
            text_of(link[0]),
            text_of(link[1]),
        )
        for link in align(english, read.rows)
    ]
    assert outcomes == [
        ("joined", "GEN 1:1-2", "E1 E2", "T1"),
        ("dropped", "GEN 1:3", "E3", ""),
        ("kept", "GEN 1:4", "E4", "T4"),
    ]


@pytest.mark.parametrize("end", ["", "\n\n\n", "\n" * 9])
def test_a_book_with_no_text_is_absent(read, verse_list, end):
    rows = read("ebible", "a\n\nb" + end, verse_list=verse_list)
    assert rows == [("RUT 1:1", "a"), ("RUT 1:2", ""), ("RUT 2:1", "b")]


def test_a_range_that_fits_no_row_is_listed_and_never_text(read, verse_list):
    rows = read("ebible", "<range>\na\n<range>\nb <range>\nc\n", verse_list=verse_list)
    assert rows == [("RUT 1:1", ""), ("RUT 1:2", "a"), ("JON 1:1", "b"), ("JON 1:2", "c")]
    assert [at for at, *_ in read.events] == ["line 1", "line 3", "line 4"]


@pytest.mark.parametrize("count", [4, 6])
def test_a_lost_or_added_line_is_refused_with_both_counts(read, verse_list, count):
    with pytest.raises(TirgumError, match=f"text has {count} lines but vref.txt has 5"):
        read("ebible", "a\n" * count, verse_list=verse_list)


def test_a_bad_verse_list_is_named(read, save):
    with pytest.raises(TirgumError, match="list, line 2: '' is not a verse reference"):
        read("ebible", "a\nb\nc\n", verse_list=save("list", "RUT 1:1\n\nRUT 1:2\n"))


def test_the_library_s_list_is_ebible_s_but_for_greek_esther(shared):
    pairs = zip(map(str, standard_list()), read_lines(shared / "formats/vref.txt.gz"), strict=True)
    assert {(ours[:3], theirs[:3]) for ours, theirs in pairs if ours != theirs} == {("ESG", "ESG")}
