import json
import tarfile

import pytest

from tirgum.corpus.readers import read_rows
from tirgum.corpus.sources import Source, find_source
from tirgum.errors import TirgumError

ROWS = [("RUT 1:1", "ማይ ሰተየ።"), ("RUT 1:2-3", "ሰላም")]


def read_verse_table(path):
    return read_rows(Source("x", format="verse-table", path=str(path)))


def read_chapter_json(path, members):
    return read_rows(Source("x", format="chapter-json", path=str(path), members=members))


def plain(rows):
    return [(str(row.passage), row.text) for row in rows]


@pytest.mark.parametrize(
    "text",
    ["RUT 1:1\tማይ ሰተየ።\nRUT 1:2-3\tሰላም", "\ufeffRut 1:1\tማይ ሰተየ። \r\n\t\r\nRUT 1:2-3\tሰላም\r\n\r\n"],
    ids=["clean", "saved-by-windows"],
)
def test_verse_table(tmp_path, text):
    (tmp_path / "verses.tsv").write_bytes(text.encode())
    assert plain(read_verse_table(tmp_path / "verses.tsv")) == ROWS


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("RUT 1:2 no tab", "not a verse reference"),
        ("RUT 1:22-2:1\tsun", "end of a chapter"),
        ("RUT 1:2\tsun\ta note", "more than 2 columns"),
    ],
)
def test_a_bad_line_of_a_verse_table_is_named(tmp_path, line, cause):
    (tmp_path / "verses.tsv").write_text(f"RUT 1:1\train\n{line}\n", encoding="utf-8")
    with pytest.raises(TirgumError, match=f"verses.tsv, line 2: .*{cause}"):
        read_verse_table(tmp_path / "verses.tsv")


def test_an_empty_verse_table_is_refused(tmp_path):
    (tmp_path / "verses.tsv").write_bytes(b"\r\n")
    with pytest.raises(TirgumError, match="verses.tsv: no verses"):
        read_verse_table(tmp_path / "verses.tsv")


def archive_of(folder, chapter):
    (folder / "1.json").write_text(json.dumps(chapter), encoding="utf-8")
    with tarfile.open(folder / "bible.tar", "w") as tar:
        tar.add(folder / "1.json", "top/1.json")
    return folder / "bible.tar"


def test_chapter_json(tmp_path):
    verses = [{"verse": 1, "text": ROWS[0][1]}, {"verse": 2, "verseEnd": 3, "text": ROWS[1][1]}]
    archive = archive_of(tmp_path, {"bookNumber": 8, "chapter": 1, "verses": verses})
    assert plain(read_chapter_json(archive, "*.json")) == ROWS


def test_a_bad_chapter_is_named(tmp_path):
    with pytest.raises(TirgumError, match="top/1.json: not a chapter.*bookNumber"):
        read_chapter_json(archive_of(tmp_path, {"chapter": 1}), "*.json")


def test_a_source_without_verse_numbers_is_refused_before_any_download():
    with pytest.raises(TirgumError, match="tico19 is in the format tmx"):
        read_rows(find_source("tico19"))


def test_sword_leaves_out_headings(shared, monkeypatch):
    monkeypatch.setenv("TIRGUM_MIRROR", str(shared / "mirror"))
    verses = dict(plain(read_rows(find_source("bbe"))))
    assert len(verses) == 31102
    assert verses["PSA 3:1"].startswith("Lord,")
    assert verses["MAT 17:21"] == ""
    assert not any("<" in text for text in verses.values())
