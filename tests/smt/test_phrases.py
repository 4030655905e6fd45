from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tirgum.errors import TirgumError
from tirgum.smt.align.bitext import alignable_pairs, parse_links
from tirgum.smt.phrases.score import build_table


def table_of(sources, targets, links, longest):
    table = build_table(alignable_pairs(sources, targets, 60)[0], parse_links(links), longest, 1)
    scores = np.exp(np.hstack([table.translation, table.reordering]))
    return dict(zip(table.spell_pairs(), scores, strict=True))


def test_scores_of_a_small_corpus():
    table = table_of(["a b", "a", "c"], ["B A", "X", "A"], ["0-1 1-0", "0-0", "0-0"], 7)
    assert table.keys() == {("a", "A"), ("b", "B"), ("a b", "B A"), ("a", "X"), ("c", "A")}
    assert table["a", "A"] == pytest.approx([0.5] * 4 + [0.2, 0.6, 0.2] + [0.2, 0.2, 0.6])
    assert table["a b", "B A"] == pytest.approx([1, 0.5, 1, 0.5] + [0.6, 0.2, 0.2] * 2)


@given(st.sets(st.tuples(st.integers(0, 4), st.integers(0, 5)), min_size=1), st.integers(1, 4))
@settings(max_examples=60)
def test_pairs_are_those_of_the_definition(links, longest):
    source, target = "abcde", "ABCDEF"
    links = sorted(links)[:: 1 + len(links) // 5]
    expected = {
        (" ".join(source[a:b]), " ".join(target[c:d]))
        for a, b in combinations(range(6), 2)
        for c, d in combinations(range(7), 2)
        if max(b - a, d - c) <= longest
        and any(a <= s < b for s, _ in links)
        and all((a <= s < b) == (c <= t < d) for s, t in links)
    }
    spelt = " ".join(f"{s}-{t}" for s, t in links)
    corpus = [" ".join(source)], [" ".join(target)], [spelt], longest
    if expected:
        assert table_of(*corpus).keys() == expected
    else:
        with pytest.raises(TirgumError, match="no phrase pair"):
            table_of(*corpus)


def test_a_sentence_pair_counts_by_its_weight():
    bitext, _ = alignable_pairs(["a", "a", "a", "b c"], ["X", "X", "Y", "Z"], 9)
    links = parse_links(["0-0"] * 3 + ["0-0 1-0"])
    table = build_table(bitext, links, 3, 1, np.array([0.1, 0.1, 0.8, 1]))
    direct = dict(zip(table.spell_pairs(), np.exp(table.translation[:, 2]), strict=True))
    assert direct == pytest.approx({("a", "X"): 0.2, ("a", "Y"): 0.8, ("b c", "Z"): 1})
    assert table.translated_words() == {"a"}
