import json

import pytest

from tirgum.errors import TirgumError


def chapter(**verse):
    return {"bookNumber": 8, "chapter": 1, "verses": [{"verse": 1, "text": "rain"} | verse]}


def test_a_file_may_list_chapters_and_name_their_books(read):
    other = {"book": "Jonah", "chapter": "2", "verses": [{"verse": "3", "text": "the\nsea"}]}
    rows = read("chapter-json", json.dumps([chapter(verse=1.0, verseEnd=None), other]))
    assert rows == [("RUT 1:1", "rain"), ("JON 2:3", "the sea")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"chapter": 1}', ": not a chapter.*bookNumber"),
        ('{\n"chapter": 1,\nverses}', ", line 3: not JSON"),
        ("[" * 100_000, ": nested too deeply"),
        (json.dumps(chapter(text=None)), ", entry 1 of chapter 1: .*`text`"),
        (json.dumps(chapter(verse=True)), ", entry 1 of chapter 1: `verse` is 'True'"),
        (json.dumps(chapter(verseEnd=10**8)), ", entry 1 of chapter 1: .*past 999"),
        (json.dumps(chapter() | {"bookNumber": 67}), ": `bookNumber` is 67"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_chapter_is_named(read, text, message):
    with pytest.raises(TirgumError, match=f"^text/top/1.json{message}"):
        read("chapter-json", {"top/1.json": text})
