import pytest

from tirgum.errors import TirgumError
from tirgum.segment.folds import make_folds
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.segment.marks import Analysis
from tirgum.segment.methods.crf import CrfSegmenter
from tirgum.segment.study.cross_validate import cross_validate, training_share
from tirgum.segment.study.results import read_guesses
from tirgum.support.files import write_lines
from tirgum.text.language import TIGRINYA

LABELS = read_labels(BUNDLED_LABELS)[::100]
FOLDS = make_folds(LABELS, 3)


def guess(entry, extra_words=(), lines=()):
    return cross_validate(
        entry, FOLDS, percent=100, extra_words=extra_words, lines=lines, language=TIGRINYA
    )


def test_each_word_is_cut_once_by_a_model_that_never_saw_it(monkeypatch):
    class Spy:
        def __init__(self, labels, settings):
            self.seen = {label.word for label in labels}

        def analyse_all(self, words):
            assert not self.seen & set(words)
            assert self.seen | set(words) >= {label.word for label in LABELS}
            return [Analysis((word,), 0) for word in words]

    monkeypatch.setattr(CrfSegmenter, "from_labels", Spy)
    extra = ["zIgedemu", FOLDS[1].test[0].word]
    words = [analysis.word for analysis in guess({"method": "crf"}, extra)]
    assert words == sorted({label.word for label in LABELS} | {"zIgedemu"})


def test_a_method_without_labels_learns_from_the_text():
    guesses = guess({"method": "affix"}, ["zIgebere"], ["sebere zIsebere"])
    assert "zI* gebere" in map(str, guesses)


def test_smaller_shares_lie_within_larger_ones():
    least, half, whole = (training_share(FOLDS[0], percent) for percent in (1, 50, 100))
    assert (least, half, whole) == (whole[:2], whole[: len(whole) // 2], FOLDS[0].train)


def test_guesses_for_other_labels_are_refused(tmp_path):
    write_lines(tmp_path / "crf.txt", map(str, LABELS[1:]))
    with pytest.raises(TirgumError, match=f"crf.txt: no guess .* '{LABELS[0].word}'"):
        read_guesses(tmp_path / "crf.txt", FOLDS)
