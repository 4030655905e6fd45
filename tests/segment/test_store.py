import json
from pathlib import Path

import pytest

from tirgum.errors import TirgumError
from tirgum.segment import load_segmenter
from tirgum.support.files import MAX_LINE_BYTES

# Files of version 1 must load, and cut like this, in every later release.
AFFIX = {"min_stem": 5, "prefixes": ["zI"], "suffixes": ["e"]}
CRF = {
    "tags": "BIE",
    "transitions": [[-1, 0, 0], [0, 0, 0], [-1, 0, 0]],
    "features": [
        {"first": -3, "last": -1, "weights": {"_zI": [5, 0, 0]}},
        {"first": 0, "last": 1, "weights": {"e_": [5, 0, 0]}},
    ],
    "roles": {"prefix": {"zI": 1}, "stem": {"seber": 1}, "suffix": {"e": 1}},
}


def write(folder, **changes):
    stored = {"format": "tirgum-segmenter", "version": 1, "method": "crf", "model": CRF} | changes
    path = folder / "segmenter.json"
    path.write_text(json.dumps(stored), encoding="utf-8")
    return path


def with_weights(row):
    return CRF | {"features": [*CRF["features"], {"first": 0, "last": 0, "weights": {"a": row}}]}


@pytest.mark.parametrize(("method", "model"), [("affix", AFFIX), ("crf", CRF)])
def test_version_1(tmp_path, method, model):
    segmenter = load_segmenter(write(tmp_path, method=method, model=model))
    assert segmenter.segment("zIsebere") == "zI* seber +e"


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("crf.json.gz", "zI* geber +e ayI* seber +e +nI te* zareb +u nIhIzIbomI , 12"),
        ("affix.json", "zI* geber +e ayIseber +enI te* zareb +u nI* hIzIb +omI , 12"),
    ],
)
def test_files_written_by_the_first_release(name, expected):
    segmenter = load_segmenter(Path(__file__).parent / "version-1" / name)
    assert segmenter.segment("zIgebere ayIseberenI tezarebu nIhIzIbomI , 12") == expected


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": "other"}, "not a segmenter file"),
        ({"version": 2}, "version 2 is unknown"),
        ({"method": "hmm"}, "unknown segmentation method"),
        ({"model": None}, "damaged"),
        ({"model": CRF | {"tags": "IOB"}}, "damaged segmenter: model.tags"),
        (
            {"model": CRF | {"transitions": [[0, 0, 0]]}},
            "damaged segmenter: weights have the shape",
        ),
        ({"method": "affix", "model": AFFIX | {"min_stem": 0}}, "model.min_stem"),
        *[
            ({"model": with_weights(row)}, "damaged")
            for row in ([1, 2], ["x", 0, 0], [None, 0, 0], [float("nan"), 0, 0], {}, 7)
        ],
    ],
)
def test_a_bad_file_is_refused_by_name(tmp_path, changes, message):
    with pytest.raises(TirgumError, match=f"segmenter.json: .*{message}"):
        load_segmenter(write(tmp_path, **changes))


def test_a_file_cut_short_is_refused(tmp_path):
    path = write(tmp_path)
    path.write_bytes(path.read_bytes()[:100])
    with pytest.raises(TirgumError, match="damaged"):
        load_segmenter(path)


def test_a_file_longer_than_any_line_of_text_loads(tmp_path):
    model = AFFIX | {"prefixes": ["zI", "b" * MAX_LINE_BYTES]}
    segmenter = load_segmenter(write(tmp_path, method="affix", model=model))
    assert segmenter.segment("zIsebere") == "zI* seber +e"
