import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sacrebleu.metrics.lib_ter import translation_edit_rate

from tirgum.metrics.ter import count_edits
from tirgum.support.files import read_lines

TOKENS = st.lists(st.sampled_from("abcdA"), max_size=14)


def check_against_sacrebleu(hypothesis, reference):
    assert count_edits(hypothesis, reference) == translation_edit_rate(hypothesis, reference)[0]


@pytest.mark.parametrize(
    ("hypothesis", "reference", "edits"),
    [
        ("a b c", "a b c", 0),
        ("c d a b", "a b c d", 1),
        ("a x c y", "a b c", 2),
        ("", "a b", 2),
        ("a b c", "", 3),
        ("", "", 0),
    ],
)
def test_edits(hypothesis, reference, edits):
    assert count_edits(hypothesis.split(), reference.split()) == edits


@settings(max_examples=300)
@given(TOKENS, TOKENS)
def test_short_lines(hypothesis, reference):
    check_against_sacrebleu(hypothesis, reference)


# Sizes at which the band, its widening, the reach of a shift and the cap on trials all bind.
@pytest.mark.parametrize(
    ("length", "reference_length", "types"),
    [(1, 130, 9), (2, 150, 5), (150, 2, 5), (20, 90, 30), (90, 20, 30), (40, 40, 3), (70, 75, 90)],
)
def test_long_and_lopsided_lines(length, reference_length, types):
    draw = random.Random(length).choices
    words = [str(number) for number in range(types)]
    check_against_sacrebleu(draw(words, k=length), draw(words, k=reference_length))


def test_a_run_longer_than_one_shift():
    reference = [str(number) for number in range(28)]
    check_against_sacrebleu(reference[13:] + reference[:13], reference)


@pytest.mark.parametrize("scheme", ["base", "stem"])
def test_reference_outputs(shared, scheme):
    hypotheses = read_lines(shared / f"reference/moses/{scheme}.test.out")
    references = read_lines(shared / f"reference/split/test.{scheme}.gz")
    for hypothesis, reference in zip(hypotheses[::20], references[::20], strict=True):
        check_against_sacrebleu(hypothesis.split(), reference.split())
