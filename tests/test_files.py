import resource
from codecs import BOM_UTF8
from io import BytesIO

import pytest

from tirgum.errors import TirgumError
from tirgum.files import MAX_LINE_BYTES, decode_lines, read_lines, read_parallel, write_lines


def test_only_line_feeds_end_lines(tmp_path):
    (tmp_path / "text").write_bytes("\ufeffthe well\u2028is dry\r\n\nwe wait\n".encode())
    assert read_lines(tmp_path / "text") == ["the well\u2028is dry", "", "we wait"]


def test_carriage_returns_end_lines_only_where_nothing_else_does(tmp_path):
    (tmp_path / "mac").write_bytes(b"a\r\rb\r")
    (tmp_path / "stray").write_bytes(b"a\rb\nc\rd")
    assert read_lines(tmp_path / "mac") == ["a", "", "b"]
    assert read_lines(tmp_path / "stray") == ["a\rb", "c\rd"]


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1)])
def test_other_encodings_are_refused_by_file_and_line(tmp_path, encoding, line):
    (tmp_path / "text").write_bytes("water\ncafé\n".encode(encoding))
    with pytest.raises(TirgumError, match=f"text, line {line}: not UTF-8"):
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
