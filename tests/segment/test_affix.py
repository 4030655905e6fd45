import pytest

from tirgum.segment import learn_segmenter
from tirgum.segment.methods.affix import AffixStemmer
from tirgum.support.files import read_lines

TEXT = ["sebere zIsebere seberu gebere zIgebere geberu", "nIgebere geberetI &amp; {zIabcde}"]


def test_lists_hold_what_comes_off_most_often():
    model = learn_segmenter({"method": "affix", "prefixes": 2, "suffixes": 2}, TEXT).model
    assert (model["prefixes"], model["suffixes"]) == (["zI", "nI"], ["e", "u"])


def test_a_syllable_that_comes_off_only_by_chance_is_no_prefix():
    others = [f"se{one}e{two}ere" for one in "bdfgk" for two in "lmn"]
    assert learn_segmenter({"method": "affix"}, ["gebere segebere"]).model["prefixes"] == ["se"]
    assert not learn_segmenter({"method": "affix"}, ["gebere segebere", *others]).model["prefixes"]


@pytest.mark.parametrize(
    ("min_stem", "word", "marked"),
    [
        (5, "zeyItesebIrunI", "zeyIte* sebIr +unI"),
        (6, "zeyItesebIrunI", "zeyIte* sebIru +nI"),
        (5, "zeyIbele", "zeyIbele"),
        (3, "zeyIbele", "zeyI* bele"),
        (3, "nIIshI", "nIIshI"),
    ],
)
def test_longest_affixes_that_leave_a_stem(min_stem, word, marked):
    lists = {"prefixes": ["zeyI", "zeyIte"], "suffixes": ["nI", "unI", "hI"]}
    assert AffixStemmer({"min_stem": min_stem, **lists}).segment(word) == marked


def test_the_bible_gives_the_first_words_of_table_1(shared):
    stemmer = learn_segmenter(
        {"method": "affix"}, read_lines(shared / "reference/split/train.base.gz")
    )
    assert stemmer.segment("zIsebere InIteseberetI") == "zI* seber +e InIte* seber +etI"
