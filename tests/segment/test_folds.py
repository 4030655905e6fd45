import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.errors import TirgumError
from tirgum.segment.folds import make_folds
from tirgum.segment.marks import Analysis

LABELS = [Analysis((f"se{letter}", "a"), 0) for letter in "bdfghklmnpqrstvwyz"]
REPEATS = [*LABELS[:4], Analysis(("seba",), 0)]


@given(st.permutations(LABELS + REPEATS), st.integers(2, 10), st.integers(0, 99))
def test_every_label_is_tested_once_and_never_trained_on(labels, count, seed):
    folds = make_folds(labels, count, seed)
    assert sorted(label for fold in folds for label in fold.test) == sorted(labels)
    for train, test in folds:
        assert sorted(train + test) == sorted(labels)
        assert not {label.word for label in train} & {label.word for label in test}
    assert folds == make_folds(LABELS + REPEATS, count, seed)


def test_the_seed_changes_the_folds():
    assert make_folds(LABELS, seed=1) != make_folds(LABELS, seed=2)


def test_too_few_words():
    with pytest.raises(TirgumError, match="10 folds need as many different words, but there are 4"):
        make_folds(REPEATS)
