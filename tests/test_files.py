import pytest

from tirgum.errors import TirgumError
from tirgum.files import read_lines, read_parallel, write_lines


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


def test_a_broken_write_leaves_the_old_file(tmp_path):
    write_lines(tmp_path / "text", ["old"])
    with pytest.raises(ZeroDivisionError):
        write_lines(tmp_path / "text", (str(1 / n) for n in (1, 0)))
    assert [path.read_text("utf-8") for path in tmp_path.iterdir()] == ["old\n"]
