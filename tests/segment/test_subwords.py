import json
import os
import random
import subprocess
import sys

import pytest

from tirgum.errors import TirgumError
from tirgum.segment import learn_segmenter, load_segmenter, save_segmenter, sentence_pieces
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.segment.methods import full_settings, morfessor
from tirgum.segment.subwords import MAX_WORD, TrainingWords
from tirgum.support.files import write_lines

ENTRIES = {
    "morfessor": {"method": "morfessor"},
    "bpe": {"method": "bpe", "vocabulary": 60},
    "unigram": {"method": "unigram", "vocabulary": 60},
}
WORDS = [
    prefix + stem + suffix
    for prefix in ("", "zI", "nI", "te", "zeyI")
    for stem in ("seber", "geber", "qetel", "felIT", "shefen", "kWenen", "Hares", "zareb", "meh")
    for suffix in ("e", "u", "omI", "unI", "etI", "IkumI", "ina")
]


@pytest.mark.parametrize("method", ["bpe", "unigram"])
def test_words_are_cut_as_sentencepiece_cuts_them(method):
    words = TrainingWords(ENTRIES[method], WORDS)
    theirs = sentence_pieces.fit(words, method, 60)
    ours = learn_segmenter(ENTRIES[method], WORDS)
    for coded in words.counts:
        pieces = [words.spell(piece).lstrip("▁") for piece in theirs.encode(coded, out_type=str)]
        # Sorted, since `ene n e` and `e n ene` tie.
        assert sorted(ours.analyse(words.spell(coded)).pieces) == sorted(filter(None, pieces))


@pytest.mark.parametrize("counts", ["types", "log"])
def test_words_are_cut_as_morfessor_cuts_them(counts):
    settings = full_settings({"method": "morfessor", "counts": counts})
    text = WORDS + WORDS[:20] * 5
    words = TrainingWords(settings, text)
    theirs = morfessor.fit(words, settings)
    ours = learn_segmenter(settings, text)
    scores = ours.model["pieces"]
    for coded in words.counts:
        morphs = map(words.spell, theirs.viterbi_segment(coded, addcount=0)[0])
        pieces = ours.analyse(words.spell(coded)).pieces
        # Scores, since two cuts may tie.
        assert sum(map(scores.get, pieces)) == pytest.approx(sum(map(scores.get, morphs)))


@pytest.mark.parametrize("method", ["bpe", "unigram"])
def test_frequent_words_are_cut_less(method):
    some = WORDS[::50]
    rare, frequent = (
        " ".join(learn_segmenter(ENTRIES[method], WORDS + some * times).segment_lines(some))
        for times in (0, 100)
    )
    assert frequent.count("+") < rare.count("+")


LEARNING = """
import json, pathlib, sys
from tirgum.steps.segment import learn
from tirgum.text.language import TIGRINYA

text, out = map(pathlib.Path, sys.argv[2:])
learn(json.loads(sys.argv[1]), TIGRINYA, [text], out)
"""


@pytest.mark.parametrize("method", ENTRIES)
def test_another_process_and_order_of_lines_give_the_same_bytes(tmp_path, method):
    here, there, text = (tmp_path / name for name in ("here.json", "there.json", "text"))
    save_segmenter(learn_segmenter(ENTRIES[method], WORDS), here)
    write_lines(text, reversed(WORDS))
    command = [sys.executable, "-c", LEARNING, json.dumps(ENTRIES[method]), text, there]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert here.read_bytes() == there.read_bytes()


def test_morfessor_follows_its_own_seed_and_leaves_the_callers():
    state = random.getstate()
    words = sorted(label.word for label in read_labels(BUNDLED_LABELS))[-500:]
    one, two = (learn_segmenter({"method": "morfessor", "seed": seed}, words) for seed in (1, 2))
    assert one.model != two.model
    assert random.getstate() == state


def write(folder, method, pieces):
    stored = {"format": "tirgum-segmenter", "version": 1, "method": method}
    write_lines(folder / "segmenter.json", [json.dumps(stored | {"model": {"pieces": pieces}})])
    return folder / "segmenter.json"


@pytest.mark.parametrize(
    ("method", "pieces", "marked"),
    [
        ("morfessor", {"zI": -1, "sheber": -2, "e": -1, "s": -0.1}, "zI* sheber +e +kW"),
        ("unigram", {"▁zI": -1, "sheber": -2, "e": -1, "s": -0.1}, "zI +sheber +e +kW"),
        ("bpe", {"re": 0, "er": -1, "▁z": -2, "▁zI": -3, "she": -4}, "zI +she +b +e +re +kW"),
    ],
)
def test_version_1(tmp_path, method, pieces, marked):
    segmenter = load_segmenter(write(tmp_path, method, pieces))
    assert segmenter.segment("zIsheberekW") == marked
    assert segmenter.segment("se" * MAX_WORD) == "se" * MAX_WORD


@pytest.mark.parametrize("pieces", [{}, [], {"a": "x"}, {"a": None}, {"a": float("nan")}])
def test_a_damaged_model_is_refused(tmp_path, pieces):
    with pytest.raises(TirgumError, match="segmenter.json: damaged"):
        load_segmenter(write(tmp_path, "unigram", pieces))


@pytest.mark.parametrize("method", ENTRIES)
def test_text_with_no_words_is_refused(method):
    with pytest.raises(TirgumError, match="found no words"):
        learn_segmenter({"method": method}, ["ማይ 2020 ."])


@pytest.mark.parametrize("method", ["bpe", "unigram"])
def test_the_vocabulary_must_hold_the_letters(method):
    with pytest.raises(TirgumError, match="the letters alone need 6"):
        learn_segmenter({"method": method, "vocabulary": 5}, ["sebere"])
    least = learn_segmenter({"method": method, "vocabulary": 6}, ["sebere"])
    assert least.segment("sebe") == "s +e +b +e"
