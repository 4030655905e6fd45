import resource

import pytest

from tirgum.errors import TirgumError
from tirgum.segment import learn_segmenter
from tirgum.segment.evaluate import cuts
from tirgum.segment.features import attributes, feature_spans
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.segment.marks import Analysis
from tirgum.segment.methods.crf import CrfSegmenter, fit, learnt_weights
from tirgum.segment.tags import to_pieces, to_tags
from tirgum.segment.words import can_cut

LABELS = read_labels(BUNDLED_LABELS)


def test_features_of_a_character():
    texts = [attribute.split("=")[1] for attribute in attributes("selamI", feature_spans(2))[1]]
    assert dict(zip(feature_spans(2), texts, strict=True)) == {
        **{(-2, -2): "_", (-1, -1): "s", (0, 0): "e", (1, 1): "l", (2, 2): "a"},
        **{(-2, -1): "_s", (-1, 0): "se", (0, 1): "el", (1, 2): "la"},
        **{(-2, 0): "_se", (0, 2): "ela", (-1, 1): "sel", (-2, 2): "_sela"},
    }


@pytest.mark.parametrize(
    ("tags", "features"),
    [("BIE", "full"), ("BIES", "characters"), ("BIO", "characters"), ("BIOES", "full")],
)
def test_our_decoder_cuts_as_crfsuite_does(tags, features):
    training, words = LABELS[::25], [label.word for label in LABELS[1::25]]
    settings = CrfSegmenter.defaults() | {"tags": tags, "features": features, "iterations": 30}
    ours = CrfSegmenter.from_labels(training, settings)
    spans = feature_spans(5, features)
    theirs = fit(training, settings).predict([attributes(word, spans) for word in words])
    compared = 0
    for word, path, analysis in zip(words, theirs, ours.analyse_all(words), strict=True):
        pieces = to_pieces(word, path)
        # CRFsuite alone may give a sequence that is ill-formed or cuts inside a consonant.
        possible = all(can_cut(word, cut) for cut in cuts(Analysis(pieces, 0)))
        if possible and to_tags(pieces, tags) == "".join(path):
            assert analysis.pieces == pieces
            compared += 1
    assert compared >= 0.8 * len(words)


def test_we_read_the_weights_that_the_library_reads():
    crf = fit([*LABELS[:50], Analysis(("ምስ", "é"), 0)], CrfSegmenter.defaults())
    ours = {(source, tag): float(weight) for source, tag, weight in learnt_weights(crf)}
    assert ours == crf.state_features_ | crf.transition_features_


def test_the_baseline_sees_only_single_characters():
    assert feature_spans(1, "characters") == ((-1, -1), (0, 0), (1, 1))


def test_batches_cut_as_single_words_do():
    crf = CrfSegmenter.from_labels(LABELS[::50], CrfSegmenter.defaults())
    words = [label.word for label in LABELS]
    assert crf.analyse_all(words + words)[::40] == list(map(crf.analyse, (words * 2)[::40]))


@pytest.mark.parametrize("marked", ["i +Ka", "i* Ka", "iKa"])
def test_cuts_and_roles_come_from_the_users_labels(tmp_path, marked):
    labels = tmp_path / "labels.txt"
    labels.write_text(f"{marked}\n" * 5, encoding="utf-8")
    assert learn_segmenter({"method": "crf", "labels": str(labels)}, []).segment("iKa") == marked


def test_a_window_too_wide_to_store_is_refused():
    with pytest.raises(TirgumError, match="window: 101 is greater than the maximum of 100"):
        learn_segmenter({"method": "crf", "window": 101}, [])


@pytest.mark.parametrize("room", [0, 100_000])
def test_a_full_temporary_folder_is_named(room):
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room + 100, limits[1]))
    try:
        with pytest.raises(TirgumError, match="could not be written: .* TMPDIR"):
            CrfSegmenter.from_labels(LABELS[:60], CrfSegmenter.defaults())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
