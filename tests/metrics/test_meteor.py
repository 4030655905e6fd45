import random
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.metrics.meteor import METEOR

TOKENS = st.lists(st.sampled_from("abc"), max_size=7)


def all_matchings(hypothesis, reference, used=()):
    """Every one-to-one matching: the reference place, or None, of each hypothesis token."""
    if len(used) == len(hypothesis):
        yield used
        return
    token = hypothesis[len(used)]
    places = [j for j, other in enumerate(reference) if other == token and j not in used]
    for place in [None, *places]:
        yield from all_matchings(hypothesis, reference, (*used, place))


def matches_and_chunks(matching):
    pairs = {(i, j) for i, j in enumerate(matching) if j is not None}
    return len(pairs), sum((i - 1, j - 1) not in pairs for i, j in pairs)


@given(TOKENS, TOKENS)
def test_most_matches_then_fewest_chunks(hypothesis, reference):
    counts = map(matches_and_chunks, all_matchings(hypothesis, reference))
    matches, chunks = max(counts, key=lambda count: (count[0], -count[1]))
    found = METEOR.statistics(" ".join(hypothesis), " ".join(reference))[-2:]
    assert found == (matches, 0 if hypothesis == reference else chunks)


# The scores are those of meteor-1.5.jar with `-l en -m exact`.
@pytest.mark.parametrize(
    ("hypotheses", "references", "jar"),
    [
        (["zI* seber +e ."], ["zI* seber +e ."], 100.000),
        (["Iti sebI : mayI setiyu ."], ["Iti sebI mayI ayIseteyenI ."], 32.969),
        (["ka lo ka lo mi", "mi su"], ["ka lo mi ka lo", "mi su"], 53.298),
    ],
)
def test_against_the_jar(hypotheses, references, jar):
    assert METEOR.score(hypotheses, references) == pytest.approx(jar, abs=1e-3)


def test_escaped_punctuation_is_a_function_word():
    assert METEOR.statistics("&#91; ka", "ka") == METEOR.statistics(". ka", "ka")


@pytest.mark.parametrize("types", ["a", "ab", "abcd"])
def test_long_repetitive_lines_take_little_time(types):
    draw = random.Random(0).choices
    hypothesis, reference = (" ".join(draw(types, k=length)) for length in (1000, 1100))
    start = time.process_time()
    *_, matches, chunks = METEOR.statistics(hypothesis, reference)
    assert time.process_time() - start < 5
    assert 1 <= chunks < matches <= 1000
