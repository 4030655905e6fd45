import resource
from codecs import BOM_UTF8
from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.errors import TirgumError
from tirgum.support.files import (
    MAX_LINE_BYTES,
    decode_lines,
    read_lines,
    read_parallel,
    write_lines,
)


def test_a_line_separator_ends_no_line(tmp_path):
    (tmp_path / "text").write_bytes("\ufeffthe well\u2028is dry\r\n\nwe wait\n".encode())
    assert read_lines(tmp_path / "text") == ["the well\u2028is dry", "", "we wait"]


def test_line_ends_may_be_mixed(tmp_path):
    for content in (b"a\n" * 200 + b"a\r" * 200, b"a\r" * 399 + b"a\n", b"a\r\r\n" * 400):
        (tmp_path / "text").write_bytes(content)
        assert read_lines(tmp_path / "text") == ["a"] * 400


class Trickle(BytesIO):
    def read1(self, size=-1):
        return super().read1(1)


@given(
    st.lists(st.tuples(st.text("aማ😀\u2028", min_size=1), st.sampled_from(["\n", "\r\n", "\r"]))),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from([BytesIO, Trickle]),
)
def test_any_line_ends_and_either_encoding_give_the_same_lines(lines, encoding, stream):
    content = "".join(text + end for text, end in lines).encode(encoding)
    assert list(decode_lines(stream(content), "input")) == [text for text, _ in lines]


def test_a_short_first_line_is_given_before_more_arrives():
    stream = Trickle(b"\nwater")
    assert next(decode_lines(stream, "input")) == "" and stream.tell() == 1


@pytest.mark.parametrize("content", ["water\ncafé\n".encode("cp1252"), b"\xff\xfea\0\n\0\0\xd8a\0"])
def test_other_encodings_and_damage_are_refused_by_file_and_line(tmp_path, content):
    (tmp_path / "text").write_bytes(content)
    with pytest.raises(TirgumError, match="text, line 2: not UTF-8"):
        read_lines(tmp_path / "text")


def test_unequal_files_are_named_with_their_counts(tmp_path):
    write_lines(tmp_path / "en", "abc")
    write_lines(tmp_path / "ti", "abcd")
    with pytest.raises(TirgumError, match="en has 3 lines but .*ti has 4"):
        read_parallel(tmp_path / "en", tmp_path / "ti")


def test_blank_lines_after_the_text_are_no_mismatch(tmp_path):
    write_lines(tmp_path / "en", ["a", "b", "", " "])
    write_lines(tmp_path / "ti", ["a", "b"])
    assert read_parallel(tmp_path / "en", tmp_path / "ti") == (["a", "b"], ["a", "b"])


def test_what_a_kill_left_goes_when_its_file_is_written_again(tmp_path):
    for name in (".a [1].77.partial", ".a 1.77.partial"):
        (tmp_path / name).touch()
    write_lines(tmp_path / "a [1]", ["new"])
    assert {path.name for path in tmp_path.iterdir()} == {"a [1]", ".a 1.77.partial"}


def test_a_broken_write_leaves_the_old_file(tmp_path):
    write_lines(tmp_path / "text", ["old"])
    with pytest.raises(ZeroDivisionError):
        write_lines(tmp_path / "text", (str(1 / n) for n in (1, 0)))
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == ["old\n"]


@pytest.mark.parametrize("end", [b"\n", b"\r\n", b"\r"])
def test_a_line_at_the_limit_is_read_and_one_past_it_is_refused(end):
    line = b"a" * MAX_LINE_BYTES
    lines = decode_lines(
        BytesIO(BOM_UTF8 + end.join([line, b"", line, b"b", line + b"a"])), "input"
    )
    assert [len(next(lines)) for _ in range(4)] == [MAX_LINE_BYTES, 0, MAX_LINE_BYTES, 1]
    with pytest.raises(TirgumError, match="input, line 5: longer than the limit"):
        next(lines)


@pytest.mark.parametrize("start", [b"", b"a\n", b"a\r"])
def test_an_endless_line_is_refused_without_reading_on(start):
    stream = BytesIO(start + b"a" * 9 * MAX_LINE_BYTES)
    with pytest.raises(TirgumError, match="longer than the limit"):
        list(decode_lines(stream, "standard input"))
    assert stream.tell() < 3 * MAX_LINE_BYTES


def test_utf16_with_no_mark_is_refused():
    with pytest.raises(TirgumError, match="line 1: not UTF-8"):
        list(decode_lines(BytesIO("water\n".encode("utf-16-le")), "input"))


def test_a_full_disk_leaves_the_old_file_and_names_it(tmp_path):
    write_lines(tmp_path / "text", ["old"])
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(TirgumError, match="/text: could not be written"):
            write_lines(tmp_path / "text", ["new"] * 1000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == ["old\n"]
