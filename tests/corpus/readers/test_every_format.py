"""What holds for every reader: files as users save them, limits, and damage of any kind."""

import bz2
import gzip
import lzma
import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tirgum.corpus.readers import read_line_pairs, read_side, read_units, read_verses
from tirgum.corpus.sources import Source, find_source
from tirgum.errors import TirgumError
from tirgum.support.files import MAX_LINE_BYTES

FORMATS = ["usfm", "verse-table", "chapter-json", "zefania", "lines", "two-columns", "tmx"]
SAVINGS = {
    "clean": str.encode,
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "mac": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "blank lines after": lambda text: f"{text}\n \n".encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
    "bzip2": lambda text: bz2.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode()),
}
each_format = pytest.mark.parametrize("format", FORMATS)


@each_format
def test_however_a_file_is_saved_its_rows_and_events_are_the_same(read, samples, format):
    text, rows = samples[format]
    results = []
    for saving, encode in SAVINGS.items():
        assert read(format, encode(text)) == rows, saving
        results.append(read.events)
    assert results == results[:1] * len(SAVINGS)


@each_format
def test_text_that_is_not_utf8_is_refused_by_file_and_line(read, samples, format):
    before, _, after = samples[format][0].partition("ሰላም")
    line = before.count("\n") + 1
    with pytest.raises(
        TirgumError, match=f"^text, line {line}: not (UTF-8|XML, or not in the enc)"
    ):
        read(format, before.encode() + "café au".encode("cp1252") + after.encode())


@each_format
def test_a_segment_past_the_limit_is_refused(read, samples, format):
    with pytest.raises(TirgumError, match="^text, .*longer than the limit of 1,048,576 bytes"):
        read(format, samples[format][0].replace("ሰላም", "a" * (MAX_LINE_BYTES + 1)))


@pytest.mark.parametrize("format", [*FORMATS, "ebible", "sword"])
def test_an_empty_or_missing_file_is_refused_by_name(read, format):
    with pytest.raises(TirgumError, match="^text"):
        read(format, "")
    with pytest.raises(TirgumError, match="^absent: No such file"):
        read_side(Source("own", format=format, path="absent"), ["en", "ti"])


@each_format
def test_a_line_separator_ends_no_row(read, samples, format):
    text, rows = samples[format]
    found = read(format, text.replace("ሰላም", "ሰላም\u2028ዔላ"))
    assert (found[:-1], found[-1][1].split()) == (rows[:-1], ["ሰላም", "ዔላ"])


def lines(save, name, content):
    return Source(name, format="lines", path=save(name, content))


def test_line_aligned_text_keeps_its_numbers_and_lists_empty_lines(save):
    english = lines(save, "en", "the well\u2028is dry\r\n\r\nrain\nwe wait\n\n")
    reading = read_line_pairs([english, lines(save, "ti", "ዔላ\nማይ\n \nንጽበ")], ["en", "ti"])
    assert [unit[:3] for unit in reading.rows] == [
        (1, "the well\u2028is dry", "ዔላ"),
        (4, "we wait", "ንጽበ"),
    ]
    assert list(map(str, reading.rows[1].places)) == ["en, line 4", "ti, line 4"]
    assert [(str(event.place), event.reason, event.text) for event in reading.events] == [
        ("ti, line 2", "no English text", "ማይ"),
        ("en, line 3", "no Tigrinya text", "rain"),
    ]


def test_unequal_files_are_named_with_their_counts_even_if_the_totals_fit(save):
    english = lines(save, "en", {"a": "1\n2\n3\n", "b": "1\n2\n"})
    with pytest.raises(TirgumError, match="en/a has 3 lines but ti/a has 4"):
        read_line_pairs(
            [english, lines(save, "ti", {"a": "1\n2\n3\n4\n", "b": "1\n"})], ["en", "ti"]
        )
    with pytest.raises(TirgumError, match="en has 2 files but one has 1"):
        read_line_pairs([english, lines(save, "one", "1\n")], ["en", "ti"])


def test_a_folder_s_other_files_are_listed(read, samples):
    text, rows = samples["usfm"]
    assert read("usfm", {"RUT.SFM": text, "copr.htm": "<p>", "._RUT.SFM": b"\0"}, "my $dir") == rows
    assert read.reasons == ["a note", "not named as a file of the format usfm"]
    assert str(read.rows[1].place) == "my $dir/RUT.SFM, line 6"


def test_a_verse_in_two_files_is_refused(read, samples):
    text, rows = samples["usfm"]
    files = {"new/ruth.usfm": text, "old/ruth.usfm": text}
    with pytest.raises(TirgumError, match="old/ruth.usfm, line 4: RUT 1:1 is also in text/new/"):
        read("usfm", files)
    assert read("usfm", files, members="new/*") == rows


def test_any_source_gives_one_side(save, samples):
    for format, (text, rows) in samples.items():
        source = Source("own", format=format, path=save(format, text))
        lines = [(number, tigrinya) for number, (_, tigrinya) in enumerate(rows, 1)]
        assert [line[:2] for line in read_side(source, ["en", "ti"]).rows] == lines


def test_a_source_of_the_wrong_kind_is_refused_before_any_download():
    with pytest.raises(TirgumError, match="tico19 is in the format tmx.*holds verses"):
        read_verses(find_source("tico19"))


@pytest.mark.parametrize(("name", "size"), [("tico19", 3071), ("gatitos", 4004)])
def test_the_listed_sources_of_pairs_are_read_whole(shared, monkeypatch, name, size):
    monkeypatch.setenv("TIRGUM_MIRROR", str(shared / "mirror"))
    reading = read_units(find_source(name), ["en", "ti"])
    assert (len(reading.rows), reading.events) == (size, [])


PIECES = [
    *b"\\ \\v \\c \\id \\f \\f* \\* \\+w \\w \\w* \\tr \\tc1 \\ref \\esb \\qt-s \\fig".split(),
    *b"< > </ /> & &# &#0; &x; <![CDATA[ <ph> <seg> <tu> <NOTE> <VERS> <range>".split(),
    *b'" "" , ; : . - | * { } [ ] null true 1e999 \\ud800 0 -1 999 9999999999 book text'.split(),
    *(b"\t", b"\n", b"\r", b" ", b"\0", b"\xff", "\u2028".encode(), "²".encode(), "٣".encode()),
    *(b'<?xml version="1.0" encoding="utf-32"?>', b"PK\3\4", b"\x1f\x8b", b"9" * 5000),
]
EDITS = st.lists(
    st.tuples(st.integers(0, 250), st.integers(0, 6), st.sampled_from([b"", *PIECES])), max_size=6
)


@pytest.mark.parametrize("format", [*FORMATS, "ebible"])
@settings(
    max_examples=int(os.environ.get("TIRGUM_FUZZ_EXAMPLES", 60)),
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(edits=EDITS)
def test_damage_gives_rows_or_an_error_that_names_the_file(read, save, samples, format, edits):
    content, fields = bytearray(samples.get(format, ["rain\n<range>\n\nsun\n"])[0].encode()), {}
    if format == "ebible":
        fields["verse_list"] = save("text.list", "RUT 1:1\nRUT 1:2\nRUT 2:1\nRUT 2:2\n")
    for at, size, piece in edits:
        start = at % (len(content) + 1)
        content[start : start + size] = piece
    try:
        rows = read(format, bytes(content), **fields)
    except TirgumError as error:
        assert str(error).startswith("text")
    else:
        assert rows
        for _, text in rows:
            assert not {*b"\n\0"} & {*text.encode()}
