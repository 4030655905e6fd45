import subprocess
import sys
from functools import cache
from itertools import accumulate, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tirgum.config.files import read_config
from tirgum.errors import TirgumError
from tirgum.segment import (
    default_segmenter,
    desegment,
    learn_segmenter,
    load_segmenter,
    save_segmenter,
)
from tirgum.segment import segmenter as base
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.segment.marks import Analysis
from tirgum.segment.methods import METHODS, full_settings, method_class
from tirgum.segment.methods.none import WholeWords
from tirgum.segment.words import can_cut, is_word
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import TIGRINYA, Language

PARTS = [*"ዝንብኣይተሰበረሩምሽሸኵኳጐእዩኒ", " ", " ", *"-'።*+&{", "+1", "C++", "UN", "19"]
LEARNT = [method for method in METHODS if method != "plugin"]
FROM_TEXT = ["affix", "morfessor", "bpe", "unigram"]
LABELS = read_labels(BUNDLED_LABELS)
WORDS = [label.word for label in LABELS[:: len(LABELS) // 300]]


@pytest.fixture(scope="module")
def learn(tmp_path_factory):
    """Learn a method from so little that even the slow ones are quick."""
    labels = tmp_path_factory.mktemp("labels") / "labels.txt"
    write_lines(labels, map(str, LABELS[:: len(LABELS) // 40]))
    cheap = {"labels": str(labels), "epochs": 1, "max_epochs": 1}

    def learn(method):
        known = method_class(method).settings
        entry = {key: value for key, value in cheap.items() if key in known}
        return learn_segmenter({"method": method, **entry}, WORDS)

    return learn


@pytest.fixture(scope="module", params=LEARNT)
def segmenter(request, learn):
    return learn(request.param)


@settings(max_examples=50)
@given(text=st.lists(st.sampled_from(PARTS), max_size=40).map("".join) | st.text())
def test_every_scheme_joins_back(segmenter, text):
    line = TIGRINYA.prepare(text)
    assert desegment(segmenter.segment(line)) == line
    words = list(filter(is_word, line.split()))
    for word, analysis in zip(words, segmenter.analyse_all(words), strict=True):
        assert all(can_cut(word, cut) for cut in accumulate(map(len, analysis.pieces[:-1])))


def test_only_tigrinya_words_are_cut(segmenter):
    line = "&amp; {zIsebere} {COVID}-19 2020 3.5 . &#42; nIkW{}anI"
    assert segmenter.segment(line) == line


def test_real_verses_join_back(segmenter, shared):
    lines = read_lines(min((shared / "reference/split").glob("*.base.gz")))[:200]
    assert len(lines) == 200
    assert list(map(desegment, segmenter.segment_lines(lines))) == lines


def test_the_whole_bible_joins_back(shared):
    splits = (shared / "reference/split").glob("*.base.gz")
    lines = [line for path in splits for line in read_lines(path)]
    assert len(lines) > 29000
    words = sorted({token for line in lines for token in line.split()})
    for segmenter in (learn_segmenter({"method": "affix"}, words), default_segmenter()):
        assert list(map(desegment, segmenter.segment_lines(words))) == words


def test_learning_twice_gives_the_same_bytes_which_load(segmenter, learn, tmp_path):
    first, second = tmp_path / "one.json.gz", tmp_path / "two.json.gz"
    save_segmenter(segmenter, first)
    save_segmenter(learn(segmenter.method), second)
    assert first.read_bytes() == second.read_bytes()
    assert load_segmenter(first).segment_lines(WORDS) == segmenter.segment_lines(WORDS)


def test_each_new_word_is_analysed_once_and_in_batches(monkeypatch):
    batches = []

    class Recording(WholeWords):
        def analyse_all(self, words):
            batches.append(words)
            return [Analysis((word[:2], word[2:]), 1) for word in words]

    monkeypatch.setattr(base, "BATCH_SIZE", 2)
    segmenter = Recording({})
    lines = segmenter.segment_lines(["sebI  mayI .", "", "sebI Hawi"])
    assert lines == ["se* bI  ma* yI .", "", "se* bI Ha* wi"]
    assert segmenter.segment("Hawi bEtI") == "Ha* wi bE* tI"
    assert batches == [["sebI", "mayI"], ["Hawi"], ["bEtI"]]


LANGUAGES = {  # prefixes, stems and suffixes
    Language("ti"): ("ዝ ን ብ", "ሰበር ገበር ቀተል ፈለጥ ነገር ሓረስ", "ኩም ና ካ"),
    Language("sw"): ("ni tu wa", "soma pika andika cheza lima fanya", "ko je po"),
    Language("hi"): ("अ सु कु", "विचार समय पात्र मार्ग योग कर्म", "जी पन ता"),
    Language("am", True): ("ye be le", "bEtI hagerI sewI ketema mengIdI wenIzI", "nI mI cewI"),
}


def inflected(target):
    prefixes, stems, suffixes = (part.split() for part in LANGUAGES[target])
    return list(map("".join, product(["", *prefixes], stems, ["", *suffixes])))


@cache
def learnt_for(method, target):
    sizes = {"affix": {"min_stem": 3}, "bpe": {"vocabulary": 50}, "unigram": {"vocabulary": 50}}
    return learn_segmenter({"method": method, **sizes.get(method, {})}, inflected(target), target)


@pytest.mark.parametrize("target", LANGUAGES, ids=str)
@pytest.mark.parametrize("method", FROM_TEXT)
def test_other_languages_are_cut_and_the_file_knows_their_script(tmp_path, method, target):
    save_segmenter(learnt_for(method, target), tmp_path / "segmenter.json")
    segmenter = load_segmenter(tmp_path / "segmenter.json")
    words = inflected(target)
    marked = segmenter.segment_lines(words)
    assert segmenter.language == target
    assert list(map(desegment, marked)) == words
    assert sum(" " in word for word in marked) > len(words) / 2
    assert len(set(" ".join(marked).split())) < len(words) / 2


@settings(max_examples=50)
@pytest.mark.parametrize("method", FROM_TEXT)
@given(text=st.text("nitusoma -'’*+&1▁\u0301\u200dक्ाዝ") | st.text())
def test_any_script_joins_back(method, text):
    target = Language("sw")
    line = target.prepare(text)
    assert desegment(learnt_for(method, target).segment(line)) == line


@pytest.mark.parametrize("target", LANGUAGES, ids=str)
@pytest.mark.parametrize("method", [m for m in METHODS if "labels" in method_class(m).settings])
def test_our_labels_are_refused_for_another_language_or_script(method, target):
    with pytest.raises(TirgumError, match="set `labels` to a file of your own"):
        full_settings({"method": method}, target)
    assert full_settings({"method": method, "labels": "mine.txt"}, target)["labels"] == "mine.txt"


def test_labels_of_ones_own_may_be_in_any_script(tmp_path):
    write_lines(tmp_path / "labels.txt", ["ዝ* ሰበር +ኩም", "ዝ* ገበር +ኩም", "ቀተል"] * 5)
    entry = {"method": "crf", "labels": str(tmp_path / "labels.txt")}
    assert learn_segmenter(entry, [], Language("ti")).segment("ዝቀተልኩም") == "ዝ* ቀተል +ኩም"


def test_defaults_are_those_of_the_config_file():
    entries = read_config()["segmenters"].values()
    stated = {entry.pop("method"): entry for entry in reversed(entries)}
    for method in LEARNT:
        assert stated[method].items() <= method_class(method).defaults().items()


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"method": "hmm"}, "unknown segmentation method 'hmm'"),
        ({"method": "affix", "min_stems": 4}, "affix has no setting min_stems"),
        ({"method": "crf", "labels": "absent.txt"}, "absent.txt: No such file"),
        ({"method": "crf", "unlabelled": ["news"]}, "crf does not learn from text"),
        ({"method": "bpe", "unlabelled": "news"}, "unlabelled: 'news' is not of type 'array'"),
    ],
)
def test_bad_settings(entry, message):
    with pytest.raises(TirgumError, match=message):
        learn_segmenter(entry, [])


@pytest.mark.parametrize(
    ("method", "settings"),
    [
        ("affix", {"min_stem": 3, "prefixes": 2}),
        ("morfessor", {"max_words": 20, "max_epochs": 1, "seed": 2}),
        ("bpe", {"vocabulary": 90}),
    ],
)
def test_a_whole_number_may_be_written_with_a_point(method, settings):
    pointed = {name: float(value) for name, value in settings.items()}
    one, two = (learn_segmenter({"method": method, **each}, WORDS) for each in (settings, pointed))
    assert one.model == two.model


def test_segmenting_needs_no_training_library():
    code = "import sys, tirgum.segment as s; s.default_segmenter(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sklearn", "pycrfsuite", "torch", "morfessor", "sentencepiece"} & set(loaded)
