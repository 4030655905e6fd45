import bz2
import lzma
import os
import re
import struct
import zlib
from functools import lru_cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from pysword.modules import SwordModules

from tirgum.corpus.download import fetch
from tirgum.corpus.readers import read_verses
from tirgum.corpus.sources import find_source
from tirgum.errors import TirgumError

CONF = "[T]\r\nDataPath=./modules/T/\r\nSourceType=OSIS\r\nEncoding=UTF-8\r\n"
MARKUP = [
    "<title>Weather</title><w>ማይ</w><note>or <hi>dew</hi></note><lb/>R&amp;D",
    "¶ hot<note>or dry</note>sun<note>or day</note>.",
    None,  # shares the text of the verse before
    "",
    "wind <note>left open",
]
ROWS = [("MAT 1:1", "ማይ R&D"), ("MAT 1:2-3", "hot sun."), ("MAT 1:4", ""), ("MAT 1:5", "wind")]


def module(pack=zlib.compress, conf=""):
    """A New Testament that stops after five verses. The first four slots are for headings."""
    text, entries = b"", [(0, 0)] * 4
    for verse in MARKUP:
        entries.append(entries[-1] if verse is None else (len(text), len(verse.encode())))
        text += (verse or "").encode()
    if not pack:
        index = b"".join(struct.pack("<IH", *entry) for entry in entries)
        files = {"modules/T/nt.vss": index, "modules/T/nt": text}
        return files | {"mods.d/t.conf": f"{CONF}ModDrv=RawText\n{conf}".encode()}
    return {
        "mods.d/t.conf": f"{CONF}ModDrv=zText\nBlockType=BOOK\n{conf}".encode(),
        "modules/T/nt.bzv": b"".join(struct.pack("<IIH", 0, *entry) for entry in entries),
        "modules/T/nt.bzs": struct.pack("<III", 0, len(pack(text)), len(text)),
        "modules/T/nt.bzz": pack(text),
    }


@pytest.mark.parametrize("pack", [zlib.compress, bz2.compress, lzma.compress, None])
def test_ranges_are_read_once_and_notes_are_listed(read, pack):
    assert read("sword", {"sword": module(pack)}) == ROWS
    assert read.events == [
        ("MAT 1:1", "dropped", "Weather"),
        ("MAT 1:1", "dropped", "or dew"),
        ("MAT 1:2", "dropped", "or dry"),
        ("MAT 1:2", "dropped", "or day"),
        ("MAT 1:5", "changed", ""),
        ("MAT 1:5", "dropped", "left open"),
    ]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (module(lambda text: zlib.compress(text)[:-9]), "nt.bzz: damaged or cut short"),
        (module() | {"modules/T/nt.bzs": b""}, "damaged or cut short at MAT 1:1"),
        (module(None) | {"modules/T/nt": b"<"}, "damaged or cut short at MAT 1:1"),
        (module(conf="CipherKey="), "enciphered"),
        (module(conf="CompressType=LZSS"), "compresstype is 'lzss'"),
        (module(conf="DataPath=../../"), "ot.bzv is missing"),
        (module() | {"mods.d/other.conf": b""}, "this has 2"),
    ],
)
def test_a_module_that_cannot_be_read_whole_is_refused(read, files, message):
    with pytest.raises(TirgumError, match=f"^text: .*{message}"):
        read("sword", files)


@settings(
    max_examples=int(os.environ.get("TIRGUM_FUZZ_EXAMPLES", 60)),
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.sampled_from(sorted(module())), st.integers(0, 100), st.binary(max_size=4))
def test_damage_gives_rows_or_an_error_that_names_the_module(read, name, at, piece):
    files = module()
    at %= len(files[name])
    files[name] = files[name][:at] + piece + files[name][at + max(len(piece), 1) :]
    try:
        assert read("sword", files)
    except TirgumError as error:
        assert str(error).startswith("text")


def test_the_bbe_has_pysword_s_verses_without_their_headings(shared, monkeypatch):
    monkeypatch.setenv("TIRGUM_MIRROR", str(shared / "mirror"))
    reading = read_verses(find_source("bbe"))
    modules = SwordModules(fetch(find_source("bbe")))
    bible = modules.get_bible_from_module(*modules.parse_modules())
    bible._decompressed_text = lru_cache(maxsize=1)(bible._decompressed_text)
    theirs = (re.sub("<title.*?</title>|<.*?>", "", text) for text in bible.get_iter(clean=False))
    assert [row.text.split() for row in reading.rows] == [text.split() for text in theirs]
    assert (len(reading.rows), len(reading.events)) == (31102, 138)
