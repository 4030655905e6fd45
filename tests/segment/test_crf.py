import pytest

from tirgum.errors import TirgumError
from tirgum.segment import default_segmenter, learn_segmenter
from tirgum.segment.methods.crf import CrfSegmenter, fit
from tirgum.segment.features import attributes, feature_spans
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.segment.roles import count_roles
from tirgum.segment.tags import to_pieces

LABELS = read_labels(BUNDLED_LABELS)


@pytest.fixture(scope="module")
def bundled():
    return default_segmenter()


def test_features_of_a_character():
    texts = [attribute.split("=")[1] for attribute in attributes("selamI", 2)[1]]
    assert dict(zip(feature_spans(2), texts, strict=True)) == {
        **{(-2, -2): "_", (-1, -1): "s", (0, 0): "e", (1, 1): "l", (2, 2): "a"},
        **{(-2, -1): "_s", (-1, 0): "se", (0, 1): "el", (1, 2): "la"},
        **{(-2, 0): "_se", (0, 2): "ela", (-1, 1): "sel", (-2, 2): "_sela"},
    }


@pytest.mark.parametrize(
    "marked",
    [
        "zI* seber +e",
        "InIte* seber +etI",
        "zeyI* te* sebIr +u +nI",
        pytest.param(
            "InIte* zeyI* HatetI +ka +yomI",
            marks=pytest.mark.xfail(reason="the CRF takes the stem's end for the suffix +etI"),
        ),
        "i +Ka",
        "bIrIhanI",
    ],
)
def test_the_papers_examples(bundled, marked):
    assert bundled.segment(marked.translate(str.maketrans("", "", "*+ "))) == marked


def test_our_decoder_cuts_as_crfsuite_does():
    training, words = LABELS[::12], [label.word for label in LABELS[1::12]]
    ours = CrfSegmenter.from_labels(training, 5, 1.5)
    theirs = fit(training, 5, 1.5).predict([attributes(word, 5) for word in words])
    same = [ours.analyse(w).pieces == to_pieces(w, t) for w, t in zip(words, theirs, strict=True)]
    # CRFsuite alone may give a sequence that is ill-formed or cuts inside a consonant.
    assert sum(same) >= 0.97 * len(words)


def test_the_bundled_segmenter_was_learnt_from_the_bundled_labels(bundled):
    assert bundled.model["roles"] == count_roles(LABELS), "see resources/labels/GUIDE.md"
    assert sum(bundled.analyse(label.word) == label for label in LABELS) >= 0.97 * len(LABELS)


@pytest.mark.parametrize("marked", ["i +Ka", "i* Ka", "iKa"])
def test_cuts_and_roles_come_from_the_users_labels(tmp_path, marked):
    labels = tmp_path / "labels.txt"
    labels.write_text(f"{marked}\n" * 5, encoding="utf-8")
    assert learn_segmenter({"method": "crf", "labels": str(labels)}, []).segment("iKa") == marked


def test_a_window_too_wide_to_store_is_refused():
    with pytest.raises(TirgumError, match="window must be from 1 to 100"):
        learn_segmenter({"method": "crf", "window": 101}, [])
