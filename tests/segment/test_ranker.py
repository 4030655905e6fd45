import json
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.errors import TirgumError
from tirgum.segment import default_segmenter, desegment, learn_segmenter, load_segmenter
from tirgum.segment.evaluate import boundary_scores, word_counts
from tirgum.segment.folds import make_folds
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.segment.marks import parse_marked
from tirgum.segment.ranking.candidates import MAX_CHAIN, Affixes, fold, spell, to_candidate
from tirgum.segment.ranking.neighbours import Paradigms
from tirgum.segment.words import can_cut
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import Language

LABELS = read_labels(BUNDLED_LABELS)
AFFIXES = Affixes(list(map(to_candidate, LABELS)), can_cut)
# A file of version 1 must load, and cut like this, in every later release.
MODEL = {
    "labelled": "zI* seber +e\ni +ka",
    "guessed": "geber +e",
    "weights": {"prefix": {"zI": 1}, "mates suffix": {"1 e": 2}, "suffixed": {"y": -1}},
}


@pytest.fixture(scope="module")
def bundled():
    return default_segmenter()


def learn(folder, labels, lines, *target):
    write_lines(folder / "labels.txt", map(str, labels))
    settings = {"method": "ranker", "labels": str(folder / "labels.txt")}
    return learn_segmenter(settings, lines, *target)


def load(folder, **changes):
    stored = {"format": "tirgum-segmenter", "version": 1, "method": "ranker"}
    (folder / "ranker.json").write_text(json.dumps(stored | {"model": MODEL | changes}))
    return load_segmenter(folder / "ranker.json")


@pytest.mark.parametrize(
    "marked",
    [
        "zI* seber +e",
        "InIte* seber +etI",
        "zeyI* te* sebIr +u +nI",
        "InIte* zeyI* HatetI +ka +yomI",
        "i +Ka",
        "bIrIhanI",
    ],
)
def test_the_papers_examples(bundled, marked):
    assert bundled.segment(parse_marked(marked).word) == marked


def test_the_bundled_segmenter_was_learnt_from_the_bundled_labels(bundled):
    found = bundled.analyse_all([label.word for label in LABELS])
    assert found == LABELS, "learn it again, as resources/labels/GUIDE.md says"


def test_no_bundled_word_comes_from_held_out_verses_alone(bundled, shared):
    def words(split):
        lines = read_lines(shared / f"reference/split/{split}.base.gz")
        return set(fold(" ".join(lines)).split())

    known = {parse_marked(line).word for line in bundled.model["guessed"].splitlines()}
    held_out = (words("test") | words("tune")) - words("train")
    # TICO-19 has a few of them too.
    assert len(known & held_out) < 0.02 * len(held_out)


def test_every_label_is_a_candidate():
    assert all(to_candidate(label) in AFFIXES.candidates(fold(label.word)) for label in LABELS)


@given(
    st.lists(st.sampled_from(["nI", "a", "te", "e", "shI", "kWa", "omI"]), min_size=1).map("".join)
)
def test_candidates_are_distinct_and_join_to_the_word(word):
    candidates = AFFIXES.candidates(word)
    assert candidates[0] == ((), word, ())
    assert len(set(candidates)) == len(candidates)
    assert {spell(candidate) for candidate in candidates} == {word}


def test_a_long_word_has_few_candidates():
    assert len(AFFIXES.candidates("nI" * 10_000)) == (MAX_CHAIN + 1) ** 2


def test_a_word_is_no_evidence_for_itself():
    words = {spell(each): each for each in map(to_candidate, LABELS[:500])}
    for word in list(words)[::25]:
        others = {key: each for key, each in words.items() if key != word}
        with_it, without = (Paradigms(known, known, AFFIXES) for known in (words, others))
        candidates = AFFIXES.candidates(word)
        assert with_it.rows(word, candidates) == without.rows(word, candidates)


def test_unlabelled_text_helps(tmp_path):
    train, test = make_folds(LABELS)[0]

    def f1(lines):
        guesses = learn(tmp_path, train[:400], lines).analyse_all([label.word for label in test])
        return boundary_scores(map(word_counts, guesses, test)).f1

    assert 75 < f1([]) < f1([label.word for label in LABELS])


@pytest.mark.parametrize("marked", ["i +Ka", "i* Ka", "iKa"])
def test_one_label_is_enough(tmp_path, marked):
    assert learn(tmp_path, [marked], ["mayI"]).segment("iKa mayI sebI") == f"{marked} mayI sebI"


def test_another_language_in_its_own_script(tmp_path):
    forms = product(["ev", "göz", "el", "köprü", "şehir"], ["", " +ler", " +de", " +ler +de"])
    segmenter = learn(tmp_path, map("".join, forms), ["gün günde"], Language("tr"))
    assert segmenter.segment("günlerde günde gün") == "gün +ler +de gün +de gün"


def test_version_1(tmp_path):
    line = "zIgebere zIQetele gebere iKa"
    assert load(tmp_path).segment(line) == "zI* geber +e zI* Qetele geber +e i +Ka"


def test_the_attributes_of_a_stored_ranker_keep_their_meaning():
    folder = Path(__file__).parent / "version-1"
    marked = read_lines(folder / "ranker-cuts.txt")
    assert load_segmenter(folder / "ranker.json.gz").segment_lines(map(desegment, marked)) == marked


@pytest.mark.parametrize(
    "changes",
    [
        {"labelled": ["i +ka"]},
        {"guessed": "geber e"},
        {"weights": {"colour": {"a": 1}}},
        *({"weights": {"prefix": {"zI": bad}}} for bad in ("x", None, [1], {}, float("inf"))),
    ],
)
def test_a_damaged_file_is_refused(tmp_path, changes):
    with pytest.raises(TirgumError, match="ranker.json: damaged segmenter"):
        load(tmp_path, **changes)
