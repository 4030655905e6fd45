import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tirgum.corpus.datasets.pieces import cut_after, cut_pairs, pieces_dataset
from tirgum.corpus.evidence import Evidence
from tirgum.corpus.pairs import Pair
from tirgum.text.language import ENGLISH, Language

LANGUAGES = ENGLISH, Language("sw")


def sentence(seed, size=6):
    words = random.Random(seed).sample(range(100, 200), size)
    return " ".join(f"e{n}" for n in words), " ".join(f"t{n}" for n in reversed(words))


def pair(name, *sentences, marks=".."):
    sides = zip(*sentences, strict=True)
    return Pair(name, *(f" {m} ".join(side) + " ." for m, side in zip(marks, sides, strict=True)))


SINGLE = [pair(f"a:{n}", sentence(n)) for n in range(600)]


@pytest.fixture(scope="module")
def cut():
    evidence = Evidence([p.left for p in SINGLE], [p.right for p in SINGLE])
    return lambda pairs, limit=60: cut_pairs(pairs, evidence, LANGUAGES, limit, [])


@settings(max_examples=25)
@given(st.lists(st.lists(st.integers(0, 999), min_size=1, max_size=4, unique=True), max_size=15))
def test_sentences_that_translate_each_other_are_found_again(cut, verses):
    pieces = cut([pair(f"a:{n}", *map(sentence, seeds)) for n, seeds in enumerate(verses)])
    assert [p[1:] for p in pieces] == [pair("", sentence(s))[1:] for seeds in verses for s in seeds]
    assert len({piece.id for piece in pieces}) == len(pieces)


def test_sentences_in_another_order_or_of_other_lengths_stay_whole(cut):
    (a, x), (b, y) = sentence(1), sentence(2)
    pairs = [
        pair("a:1", (a, y), (b, x)),
        pair("a:2", (f"{a} {b[:19]}", x[:9]), (b[20:], x[10:] + " " + y)),
    ]
    assert cut(pairs) == pairs


@pytest.mark.parametrize(
    ("marks", "limit", "count"), [(";.", 60, 2), (",.", 5, 1), (".,", 60, 1), (".,", 13, 2)]
)
def test_only_a_pair_past_the_limit_is_cut_at_the_target_s_commas(cut, marks, limit, count):
    assert len(cut([pair("a:1", sentence(1), sentence(2), marks=marks)], limit)) == count


def test_a_short_sentence_that_cutting_lays_bare_is_no_leak():
    shared, in_web = sentence(700, 3), sentence(701, 3)
    verse = {
        "train": [*SINGLE, pair("b:1", sentence(702), shared)],
        "tune": [pair("b:2", sentence(703), sentence(704))],
        "test": [pair("b:3", shared, sentence(705), in_web)],
    }
    held_out = {f"verse/{name}": verse[name] for name in ("tune", "test")}
    splits, notes = pieces_dataset(
        verse, held_out, [Pair("c:1", "", in_web[1])], LANGUAGES, 60, leaking=False
    )
    assert [p.id for p in splits["test"]] == ["b:3#2"]
    assert [p.id for p in splits["train"] if p.id[0] == "b"] == ["b:1#1"]
    assert splits["tune"] == verse["tune"]
    assert {note.id for note in notes if note.action == "dropped"} == {"b:3#1", "b:3#3", "b:1#2"}


def test_closing_marks_stay_with_their_sentence():
    parts = ['he said " go . "', '" why ? ! "', "( no . )", "end"]
    assert cut_after(set(".?!"), " ".join(parts)) == parts


def test_each_piece_has_its_part_of_the_plain_text(cut):
    (one, eins), (two, zwei) = sentence(1), sentence(2)
    english, target = [f"“{one.upper()}!”", f"{two.upper()}."], [f"({eins}.)", f"{zwei}."]
    plain = " ".join(english), " ".join(target)
    pieces = cut([Pair("b:1", ENGLISH.prepare(plain[0]), LANGUAGES[1].prepare(plain[1]), *plain)])
    assert [piece[3:] for piece in pieces] == list(zip(english, target, strict=True))
