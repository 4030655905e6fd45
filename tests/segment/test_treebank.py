import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.corpus.download import fetch
from tirgum.corpus.sources import find_source
from tirgum.errors import TirgumError
from tirgum.segment import learn_segmenter
from tirgum.segment.labels import read_labels
from tirgum.segment.treebank import project
from tirgum.segment.words import AS_WRITTEN
from tirgum.support.files import read_lines


def conllu(folder, *rows, ending="\n"):
    """Rows are `id form head`; any other line is written as it is."""
    lines = [
        "{}\t{}\t_\t_\t_\t_\t{}\t_\t_\t_".format(*row.split()) if len(row.split()) == 3 else row
        for row in rows
    ]
    path = folder / "words.conllu"
    path.write_bytes((ending.join(lines) + ending).encode())
    return path


SENTENCES = [
    *("\ufeff# sent_id = 1", "1-3 ዝሰበረ _", "1 ዝ 2", "2 ሰበር 0", "3 አ 2", "4 ። 2", "4.1 ኢዩ _", ""),
    *("1 ማይ 4", "2 ማይ 4", "3 12 4", "4-5 ኢኹም _", "4 ኢ 0", "5 ኹም 4", " "),
    *("1-2 ሰብሩ _", "1 ሰቢር 0", "2 ኡ 1", "", ""),
]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_distinct_words_are_kept_where_their_morphemes_are_exact(tmp_path, ending):
    labels = read_labels(conllu(tmp_path, *SENTENCES, ending=ending))
    assert list(map(str, labels)) == ["zI* seber +e", "mayI", "i +KumI"]


def test_a_treebank_can_be_a_schemes_labels(tmp_path):
    settings = {"method": "crf", "labels": str(conllu(tmp_path, *SENTENCES))}
    assert learn_segmenter(settings, []).segment("zIsebere") == "zI* seber +e"


def test_a_treebank_in_its_own_script(tmp_path):
    path = conllu(tmp_path, "1-2 dámelo _", "1 dá 0", "2 melo 1", "3-4 al _", "3 a 1", "4 el 1")
    assert list(map(str, read_labels(path, AS_WRITTEN))) == ["dá +melo"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["1 ማይ 0", "2\tማይ"], "line 2: CoNLL-U has 10 columns parted by tabs, not 2"),
        (["# one", "x ማይ 0"], "line 2: not CoNLL-U"),
        (["1-3 ዝሰበረ _", "1 ዝ 2"], "line 1: words 1 to 3 do not all follow it"),
        (["1 water 0"], "no labelled words in the script"),
    ],
)
def test_faults_name_the_file_and_the_line(tmp_path, rows, message):
    with pytest.raises(TirgumError, match=f"words.conllu.*{message}"):
        read_labels(conllu(tmp_path, *rows))


@given(st.lists(st.text("saeIi(", min_size=1, max_size=4), min_size=1, max_size=4))
def test_morphemes_that_join_are_always_found(morphemes):
    assert project("".join(morphemes), morphemes, syllabic=True) == tuple(morphemes)


def test_the_projection_gives_the_exact_rows_of_the_reference(shared, tmp_path, monkeypatch):
    monkeypatch.setenv("TIRGUM_MIRROR", str(shared / "mirror"))
    monkeypatch.setenv("TIRGUM_CACHE", str(tmp_path))
    rows = [line.split("\t") for line in read_lines(shared / "reference/treebank_segments.tsv")]
    exact = [surface for *_, surface, cost in rows if cost == "0"]
    labels = read_labels(fetch(find_source("ees-res-treebank")))
    assert len(exact) == 248
    assert sorted(" ".join(label.pieces) for label in labels) == sorted(exact)
