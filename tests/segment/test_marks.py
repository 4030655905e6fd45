import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.segment.marks import Analysis, desegment, group_words, parse_marked
from tirgum.text.language import TIGRINYA


@pytest.mark.parametrize(
    ("marked", "joined"),
    [
        ("zI* seber +e", "zIsebere"),
        ("zeyI* te* sebIr +u +nI i +Ka .", "zeyItesebIrunI iKa ."),
        ("+u sebIr zI*", "u sebIr zI"),
        ("zI* +e", "zIe"),
        ("zI* . +u", "zI . u"),
        ("bI* &amp; +nI", "bI &amp; nI"),
        ("nI* 2020 {COVID} +nI", "nI2020 {COVID}nI"),
        ("sebI * mayI + Hawi", "sebI * mayI + Hawi"),
        ("zI* * +e", "zI * e"),
        ("&#43;1 sebI&#42; mayI", "&#43;1 sebI&#42; mayI"),
        ("C++ *sebI mayI", "C++ *sebI mayI"),
        ("sebI +1 2* mayI +3.5% C++ +", "sebI +1 2* mayI +3.5% C++ +"),
        ("ዝ* ሰበ +ረ ።", "ዝሰበረ ።"),
        (" zI*  seber\t+e\tmayI ", " zIsebere\tmayI "),
        ("", ""),
    ],
)
def test_desegment(marked, joined):
    assert desegment(marked) == joined


@given(st.lists(st.sampled_from(["zI*", "+u", "+e*", "sebIr", ".", "&amp;"])))
def test_any_decoder_output_loses_its_marks_and_nothing_else(tokens):
    joined = desegment(" ".join(tokens))
    assert joined.replace(" ", "") == "".join(token.strip("*+") for token in tokens)
    for mark in (".", "&amp;"):
        assert joined.split().count(mark) == tokens.count(mark)


@given(st.lists(st.sampled_from(["zI*", "+u", "+e*", "sebIr", "s*", "+h", "+Wa", "kW", "+I"])))
def test_stray_marks_and_bare_consonants_still_give_geez(tokens):
    assert re.fullmatch("[\u1200-\u135a ]*", TIGRINYA.restore(desegment(" ".join(tokens))))


@given(st.lists(st.sampled_from(["zI*", "+u", "+e*", "sebIr", ".", "*", "+", "+1", "&#43;"])))
def test_groups_are_the_words_that_desegment_gives(tokens):
    groups = group_words(tokens)
    assert [token for group in groups for token in group] == tokens
    assert [desegment(" ".join(group)) for group in groups] == desegment(" ".join(tokens)).split()


def test_a_marked_word_reads_and_writes():
    label = parse_marked("zeyI* te* sebIr +u +nI")
    assert label == Analysis(("zeyI", "te", "sebIr", "u", "nI"), 2)
    assert str(label) == "zeyI* te* sebIr +u +nI"


@pytest.mark.parametrize("text", ["", "zI*", "+e seber", "seber e", "seber zI*", "zI*seber+e"])
def test_other_text_is_no_marked_word(text):
    assert parse_marked(text) is None
