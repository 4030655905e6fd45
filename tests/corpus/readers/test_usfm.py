import pytest

from tirgum.corpus.readers import read_verses
from tirgum.corpus.sources import Source
from tirgum.errors import TirgumError

HEAD = "\\id RUT\n\\c 1\n\\p\n"


@pytest.mark.parametrize("note", [r"\f + \ft", r"\x - \xt", r"\fe + \ft", r"\ef - \ft"])
@pytest.mark.parametrize("after", [" ", "\n", "\n\\q1\n"])
def test_a_note_left_open_takes_no_later_verse(read, caplog, note, after):
    rows = read("usfm", rf"{HEAD}\v 1 rain {note} a note{after}\v 2 sun")
    assert rows == [("RUT 1:1", "rain"), ("RUT 1:2", "sun")]
    assert read.events == [("line 4", "changed", "a note"), ("line 4", "dropped", "a note")]
    assert "text, line 4: a note with no end marker" in caplog.text


@pytest.mark.parametrize(
    ("body", "dropped"),
    [
        ("\\v 1 rain\n\\q2 and sun", []),
        (r'\v 1 \wj \+w rain|strong="H1"\+w* and\wj* \nd sun\nd*', []),
        (r"\v 1 rain~and//sun", []),
        (r'\v 1 \qt-s |who="Ruth"\*rain and\qt-e\* \qac s\qac*un', []),
        (r"\v 1 \tr \tc1 rain\tc2 and\tr \tc1 sun", []),
        (r"\v 1a rain \v 1b and sun", []),
        (r"\v 1 \va 2\va* rain and sun", ["2"]),
        (r"\v 1 rain\f + \fr 1:1 \ft or dew\f* and sun", ["1:1 or dew"]),
        (
            "\\s Weather\n\\v 1 rain\n\\s Drought\n\\p and sun\n\\d BETH",
            ["Weather", "Drought", "BETH"],
        ),
        ("\\d\n\\v 1 rain and sun", []),
        (r'\v 1 rain \fig A well|src="a.png"\fig* and sun', ["A well"]),
        (r"\v 1 rain \esb \p aside \esbe \p and sun", ["aside"]),
        (r'\v 1 \zaln-s |x-strong="H1"\*\w rain|x-n="1"\w*\zaln-e\* and sun', []),
        ('\\v 1 \\k-s | x-tw="rc://*/a"\n\\w rain|lemma=""\\w*\\k-e\\* and \\ts\\*sun', []),
        (r'\v 1 \ref rain|GEN 2:5\ref* \wl and|lang="en"\wl* \ta sun|a-b="c"\ta*', []),
        (r"\v 1 ¶ rain\f + \ft x\f*and\x - \xt y\x*\f + \ft z\f*sun", ["x", "y", "z"]),
        (r'\v 1 rain\fig A well|alt="\"dry\""\fig*and sun', ["A well"]),
        (r"stray \v 1 rain and sun", ["stray"]),
    ],
)
def test_only_verse_text_is_kept_and_the_rest_is_listed(read, body, dropped):
    assert read("usfm", HEAD + body) == [("RUT 1:1", "rain and sun")]
    assert [text for _, action, text in read.events if action == "dropped"] == dropped


def test_a_note_leaves_punctuation_on_its_word(read):
    rows = read("usfm", HEAD + r"\v 1 (\x - \xt y\x*rain\f + \ft x\f*, sun)")
    assert rows == [("RUT 1:1", "(rain, sun)")]


def test_stray_markers_are_listed(read):
    assert read("usfm", HEAD + r"\v 1 rain\wj* \zmine sun") == [("RUT 1:1", "rain sun")]
    assert read.events == [("line 4", "changed", r"\wj*"), ("line 4", "changed", r"\zmine")]


def test_one_file_may_hold_several_books(read):
    text = "\\id FRT\n\\p Preface\n" + HEAD + "\\v 1,2 rain\n\\id ENO\n\\c 3\n\\v 4 sun"
    assert read("usfm", text) == [("RUT 1:1-2", "rain"), ("ENO 3:4", "sun")]
    assert read.events == [("line 2", "dropped", "Preface")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (r"\v 1 rain", "line 1: a verse comes before"),
        (r"\id XYZ", "line 1: .*no book's code"),
        (HEAD + r"\v rain", "line 4: 'rain' is not a verse's number"),
        (HEAD + "\\v 1 rain\n\\v2 sun", r"line 5: \\v2 needs a space"),
        (HEAD + r"\v 5-2 rain", "line 4: 1:5-2 runs backwards"),
        (HEAD + r"\c two", "line 4: 'two' is not a chapter's number"),
        (HEAD + r"\v 1 \wj " + r"\+w a " * 200, "line 4: .*limit of 100"),
    ],
)
def test_a_fault_is_named_with_its_line(read, text, message):
    with pytest.raises(TirgumError, match=f"^text, {message}"):
        read("usfm", text)


def test_real_books_give_the_verses_of_the_library_s_own_reader(shared):
    from machine.corpora import UsfmFileTextCorpus

    folder = shared / "formats/usfm"
    rows = read_verses(Source("web", format="usfm", path=str(folder))).rows
    with UsfmFileTextCorpus(folder, file_pattern="*.usfm").get_rows() as theirs:
        expected = {str(row.ref): " ".join(row.text.split()) for row in theirs}
    assert len(rows) == 3665
    differing = [row for row in rows if row.text != expected[str(row.passage)]]
    # The library takes the letter over each stanza of Psalm 119 for the end of the verse before.
    assert [str(row.passage) for row in differing] == [f"PSA 119:{n}" for n in range(8, 176, 8)]
