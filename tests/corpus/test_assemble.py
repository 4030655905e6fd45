import pytest

from tirgum.corpus.datasets.assemble import make_splits
from tirgum.corpus.entry import Corpus
from tirgum.corpus.pairs import Pair, whole_id
from tirgum.errors import TirgumError
from tirgum.text.language import ENGLISH, Language


def text(start, numbers, words="w"):
    return [Pair(f"{start}{n}", f"e {words}{n}", f"t {words}{n}") for n in numbers]


def split(texts, **entry):
    splits, notes = make_splits(
        Corpus(**entry).split_plan(["en", "sw"]), texts, (ENGLISH, Language("sw"))
    )
    return {name: [pair.id for pair in pairs] for name, pairs in splits.items()}, notes


def test_own_splits_that_overlap_leave_the_test_set_whole():
    texts = {
        "train": text("train:", range(1, 9)),
        "dev": text("dev:", [1, 2, 3]),
        "test": text("test:", [3, 4]),
        "news": text("news:", [2, 5]),
        "words": text("words:", [4, 9]),
    }
    names = {"train": ["train"], "tune": ["dev"], "test": ["test"], "lexicon": ["words"]}
    splits, notes = split(texts, **names, extra_tests={"news": "news"})
    assert splits == {
        "train": ["train:6", "train:7", "train:8", "words:9"],
        "tune": ["dev:1"],
        "test": ["test:3", "test:4"],
    }
    assert len(notes) == 8


def test_added_training_text_leaves_the_draw_as_it_was():
    texts = {"a": text("GEN 1:", range(1, 61)), "b": text("b:", range(1, 81))}
    alone, _ = split(texts, join=["a"])
    added, notes = split(texts, join=["a"], train=["b"])
    assert (added["test"], added["tune"]) == (alone["test"], alone["tune"])
    assert (len(alone["test"]), len(notes), len(added["train"])) == (3, 6, 54 + 74)


def test_a_held_out_book_is_trained_on_in_no_translation():
    texts = {
        "a": text("GEN 1:", range(1, 9)) + text("RUT 1:", [1, 2], "r") + text("JON 1:", [1], "j"),
        "b": text("b:RUT 1:", [1], "x") + text("b:JON 1:", [1], "y") + text("b:EXO 1:", [1], "z"),
    }
    splits, _ = split(texts, join=["a"], train=["b"], test={"books": ["Ruth"]}, tune=2)
    assert splits["test"] == ["RUT 1:1", "RUT 1:2"]
    assert [name for name in splits["train"] if name[0] == "b"] == ["b:JON 1:1", "b:EXO 1:1"]
    with pytest.raises(TirgumError, match="`test` names JOB, of which the corpus has no verse"):
        split(texts, join=["a"], test={"books": ["Job"]})


def test_merged_verses_leak_only_when_asked_by_name():
    texts = {"a": [Pair(f"GEN {n}:1-3", f"e{n}", f"t{n}") for n in range(1, 41)]}
    for leaking in (False, True):
        entry = {"join": ["a"], "test": 10, "tune": 5, "repeat_merged_verses": leaking}
        splits, notes = split(texts, **entry)
        assert sum(map(len, splits.values())) == (120 if leaking else 40)
        assert bool({*map(whole_id, splits["test"])} & {*map(whole_id, splits["train"])}) == leaking
        assert {note.action for note in notes} == ({"repeated", "leaked"} if leaking else set())
        assert Corpus(**entry).data_label == ("leaking" if leaking else "real")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"join": ["a"], "test": 5, "tune": 5}, "no pair is left to train on"),
        ({"train": ["c"], "test": ["a"], "tune": ["b"]}, "no tuning pair is left"),
    ],
)
def test_an_empty_split_is_refused(entry, cause):
    texts = {"a": text("a:", range(10)), "b": text("b:", range(3)), "c": text("c:", [50])}
    with pytest.raises(TirgumError, match=cause):
        split(texts, **entry)


@pytest.mark.parametrize("start", ["a:", "GEN 1:"])
def test_a_pair_that_differs_only_in_punctuation_is_in_no_other_split(start):
    once = text(start, range(1, 401))
    again = [Pair(f"{start}{n}", f"e w{n - 400} !", f"t w{n - 400} !") for n in range(401, 801)]
    splits, _ = split({"a": once + again}, join=["a"], test=100, tune=100)
    lines = [{int(name.partition(":")[2]) % 400 for name in ids} for ids in splits.values()]
    assert sum(map(len, lines)) == len(set().union(*lines))
    assert len(splits["test"]) == len(splits["tune"]) == 100


def test_two_translations_of_a_verse_are_in_one_split():
    texts = {"a": text("GEN 1:", range(1, 100)), "b": text("b:GEN 1:", range(1, 100), "x")}
    splits, _ = split(texts, join=["a", "b"], test=11, tune=11)
    verses = [{name.rpartition(":")[2] for name in ids} for ids in splits.values()]
    assert sum(map(len, verses)) == len(set().union(*verses))


def test_only_the_named_books_are_trained_on_and_drawn_from():
    books = ["GEN", "EXO", "MAT", "MRK", "REV"]
    texts = {"a": [pair for book in books for pair in text(f"{book} 1:", range(1, 9), book)]}
    splits, notes = split(texts, join=["a"], books=["Matthew-REV"], test={"books": ["GEN"]}, tune=4)
    assert {name[:3] for name in splits["test"]} == {"GEN"}
    assert {name[:3] for name in splits["train"] + splits["tune"]} == {"MAT", "MRK", "REV"}
    assert [note.id for note in notes] == [f"EXO 1:{n}" for n in range(1, 9)]


def test_the_end_of_a_training_text_is_held_out():
    texts = {"a": text("a:", range(1, 7)), "b": text("b:", [1], "x")}
    entry = {"train": ["a"], "test": ["b"]}
    splits, notes = split(texts, **entry, tune={"last": 2, "of": "a"})
    assert (splits["tune"], len(splits["train"]), notes) == (["a:5", "a:6"], 4, [])
    with pytest.raises(TirgumError, match="`tune` takes 6 pairs of a, which has no more"):
        split(texts, **entry, tune={"last": 6, "of": "a"})
