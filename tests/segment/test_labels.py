import random

import pytest
from morfessor import MorfessorIO

from tirgum.errors import TirgumError
from tirgum.segment.evaluate import boundary_scores, word_counts
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.segment.words import AS_WRITTEN
from tirgum.support.files import read_lines, write_lines


def test_a_file_as_windows_saves_it(tmp_path):
    path = tmp_path / "labels.txt"
    path.write_bytes("\ufeff# mine\r\nzI*\xa0seber  +e \r\n\r\nma\u200byI\r\n\r\n".encode())
    assert list(map(str, read_labels(path))) == ["zI* seber +e", "mayI"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("mayI\nzI seber e", "line 2: 'zI seber e' is not one marked word"),
        ("zI* sebr", "line 1: the pieces join to 'zIsebr', which is not a Tigrinya word"),
        ("ዝ* ሰበረ", "line 1: .*tirgum transliterate"),
        ("nIIs +hI", "line 1: .* is cut inside `sh`"),
        ("zIsebere zI seber u", "line 1: .*pieces that join to it"),
        ("nIIshI nIIs hI", "line 1: .* is cut inside `sh`"),
        ("# nothing\n", "no labelled words"),
    ],
)
def test_faults_name_the_file_and_the_line(tmp_path, text, message):
    path = tmp_path / "labels.txt"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(TirgumError, match=f"labels.txt.*{message}"):
        read_labels(path)


def test_annotations_are_read_as_morfessor_reads_them(tmp_path):
    path = tmp_path / "annotations.txt"
    write_lines(path, ["# mine", "zIsebere\tzI seber e, zI sebere", "", "mayI mayI", "iKa i Ka"])
    theirs = MorfessorIO(encoding="utf-8").read_annotations_file(str(path))
    ours = {label.word: list(label.pieces) for label in read_labels(path)}
    assert ours == {word: analyses[0] for word, analyses in theirs.items()}


def test_the_stems_of_annotations_are_found(tmp_path):
    labels = read_labels(BUNDLED_LABELS)
    write_lines(tmp_path / "words", [" ".join([label.word, *label.pieces]) for label in labels])
    found = read_labels(tmp_path / "words")
    assert [label.pieces for label in found] == [label.pieces for label in labels]
    assert len(set(found) & set(labels)) >= 0.97 * len(labels)


def test_labels_in_their_own_script(tmp_path):
    path = tmp_path / "labels.txt"
    write_lines(path, ["ev +ler", "çocuklar çocuk lar", "የ* ሠራ"])
    assert list(map(str, read_labels(path, AS_WRITTEN))) == ["ev +ler", "çocuk +lar", "የ* ሰራ"]
    write_lines(path, ["क +िताब"])
    with pytest.raises(TirgumError, match="line 1: .* is cut inside a letter"):
        read_labels(path, AS_WRITTEN)


def test_bundled_labels_are_distinct_word_types():
    words = [label.word for label in read_labels(BUNDLED_LABELS)]
    assert len(set(words)) == len(words) >= 5000


def test_bundled_bible_words_stand_in_the_reference_training_split(shared):
    training = set(" ".join(read_lines(shared / "reference/split/train.base.gz")).split())
    lines = read_lines(BUNDLED_LABELS)
    size = sum(line[0] != "#" for line in lines[: lines.index("# TICO-19, by frequency")])
    assert size >= 1000
    assert {label.word for label in read_labels(BUNDLED_LABELS)[:size]} <= training


def test_the_guide_gives_the_agreement_of_the_blind_labels():
    first = {label.word: label for label in read_labels(BUNDLED_LABELS)}
    again = read_labels(BUNDLED_LABELS.with_name("relabelled.txt"))
    assert [label.word for label in again] == random.Random(1).sample(list(first), 300)
    scores = boundary_scores(word_counts(label, first[label.word]) for label in again)
    guide = " ".join(read_lines(BUNDLED_LABELS.with_name("GUIDE.md")))
    assert f"{scores.accuracy:.1f}% of whole words, with a boundary F1 of {scores.f1:.1f}" in guide
    assert f"holds {len(first):,} " in guide
