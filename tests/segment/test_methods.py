import subprocess
import sys

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from tirgum.bundle import ROOT
from tirgum.errors import TirgumError
from tirgum.files import read_lines
from tirgum.segment import default_segmenter, desegment, learn_segmenter
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.segment.methods import METHODS, method_class
from tirgum.text.tigrinya import prepare_tigrinya

PARTS = [*"ዝንብኣይተሰበረሩምሽሸኵኳጐእዩኒ", " ", " ", "-", "'", "።", "*", "+", "&", "{", "UN", "19"]


@pytest.fixture(scope="module", params=METHODS)
def segmenter(request):
    if request.param == "crf":
        return default_segmenter()
    words = [label.word for label in read_labels(BUNDLED_LABELS)]
    return learn_segmenter({"method": request.param}, words)


@given(text=st.lists(st.sampled_from(PARTS), max_size=40).map("".join) | st.text())
def test_every_scheme_joins_back(segmenter, text):
    line = prepare_tigrinya(text)
    marked = segmenter.segment(line)
    assert desegment(marked) == line
    assert not any(cut in marked for cut in ("s* h", "s +h", "* W", "+W"))


def test_only_tigrinya_words_are_cut(segmenter):
    line = "&amp; {zIsebere} {COVID}-19 2020 3.5 . &#42; nIkW{}anI"
    assert segmenter.segment(line) == line


def test_the_whole_bible_joins_back(segmenter, shared):
    splits = (shared / "reference/split").glob("*.base.gz")
    lines = [line for path in splits for line in read_lines(path)]
    assert len(lines) > 29000
    assert [desegment(segmenter.segment(line)) for line in lines] == lines


def test_defaults_are_those_of_the_config_file():
    entries = yaml.safe_load((ROOT / "config.yaml").read_bytes())["segmenters"].values()
    stated = {entry.pop("method"): entry for entry in entries}
    for method in METHODS:
        assert stated[method].items() <= method_class(method).defaults().items()


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"method": "hmm"}, "unknown segmentation method 'hmm'"),
        ({"method": "affix", "min_stems": 4}, "affix has no setting min_stems"),
        ({"method": "crf", "labels": "absent.txt"}, "absent.txt: No such file"),
    ],
)
def test_bad_settings(settings, message):
    with pytest.raises(TirgumError, match=message):
        learn_segmenter(settings, [])


def test_segmenting_needs_no_training_library():
    code = "import sys, tirgum.segment as s; s.default_segmenter(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"sklearn", "pycrfsuite"} & set(loaded)
