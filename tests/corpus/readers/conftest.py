from pathlib import Path

import pytest

from tirgum.corpus.readers import holds, read_side, read_units, read_verses
from tirgum.corpus.sources import Source


def _save(name, content):
    """Write text or bytes, or a folder of them, under the working folder."""
    if isinstance(content, dict):
        for member, inner in content.items():
            _save(f"{name}/{member}", inner)
    else:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return name


@pytest.fixture
def save(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return _save


@pytest.fixture
def read(save):
    """Read content in a format: its rows as pairs of plain values. `read.events` has the rest."""

    def read(format, content, name="text", **fields):
        source = Source("own", format=format, path=save(name, content), **fields)
        if holds(source) == "verses":
            reading = read_verses(source)
            rows = [(str(row.passage), row.text) for row in reading.rows]
        elif holds(source) == "pairs":
            reading = read_units(source, ["en", "ti"])
            rows = [(unit.left, unit.right) for unit in reading.rows]
        else:
            reading = read_side(source, ["en", "ti"])
            rows = [(line.number, line.text) for line in reading.rows]
        read.rows = reading.rows
        read.events = [(event.place.at, event.action, event.text) for event in reading.events]
        read.reasons = [event.reason for event in reading.events]
        return rows

    return read


@pytest.fixture(scope="session")
def samples():
    """A small sound file of each text format, and the rows that it gives."""
    verses = [("RUT 1:1", "ማይ ሰተየ።"), ("RUT 1:2-3", "ሰላም")]
    pairs = [("he drank water.", "ማይ ሰተየ።"), ("peace", "ሰላም")]
    tmx = "".join(
        f'<tu>\n<tuv xml:lang="en"><seg>{english}</seg></tuv>\n'
        f'<tuv xml:lang="ti"><seg>{target}</seg></tuv>\n</tu>\n'
        for english, target in pairs
    )
    return {
        "usfm": ("\\id RUT\n\\c 1\n\\p\n\\v 1 ማይ\\f + \\ft n\\f*\nሰተየ።\n\\v 2-3 ሰላም\n", verses),
        "verse-table": ("RUT 1:1\tማይ ሰተየ።\nRUT 1:2-3\tሰላም\n", verses),
        "chapter-json": (
            '{"bookNumber": 8, "chapter": 1, "verses": [\n{"verse": 1, "text": "ማይ ሰተየ።"},\n'
            '{"verse": 2, "verseEnd": 3, "text": "ሰላም"}]}\n',
            verses,
        ),
        "zefania": (
            '<XMLBIBLE>\n<BIBLEBOOK bnumber="8"><CHAPTER cnumber="1">\n<VERS vnumber="1">ማይ\n'
            'ሰተየ።</VERS><VERS vnumber="2-3">ሰላም</VERS></CHAPTER></BIBLEBOOK></XMLBIBLE>\n',
            verses,
        ),
        "lines": ("ማይ ሰተየ።\nሰላም\n", [(1, "ማይ ሰተየ።"), (2, "ሰላም")]),
        "two-columns": ("he drank water.\tማይ ሰተየ።\npeace\tሰላም\n", pairs),
        "dictionary": ("drink, to\tሰተየ (ማይ)፣ ጨለጠ\npeace\tሰላም\n", [("drink", "ሰተየ"), pairs[1]]),
        "tmx": (f"<tmx>\n<body>\n{tmx}</body></tmx>\n", pairs),
    }
