import json
from dataclasses import asdict
from pathlib import Path

import pytest
import yaml

from tirgum.bundle import RESOURCES, ROOT
from tirgum.config.settings import Config
from tirgum.corpus.readers import FORMATS
from tirgum.corpus.sources import SOURCE_LIST, Source, find_source, local_files
from tirgum.errors import TirgumError

PINNED = {"url": "https://texts.invalid/a.txt", "sha256": "0a" * 32}


def test_the_listed_sources_and_the_manual_s_examples_are_sound():
    Config.of({"sources": yaml.safe_load(SOURCE_LIST.read_bytes())})
    blocks = (ROOT / "docs/formats.md").read_text("utf-8").split("```yaml")[1:]
    entries = [yaml.safe_load(block.split("```")[0])["sources"] for block in blocks]
    for own in entries:
        Config.of({"sources": own})
    assert {entry["format"] for own in entries for entry in own.values()} == set(FORMATS)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"format": "lines"}, "give either `path`"),
        ({"format": "docx", "path": "a"}, "not 'docx'"),
        ({"format": "lines", "url": PINNED["url"]}, "`url` and `sha256`"),
        ({"format": "lines", "path": "a", **PINNED}, "give either `path`"),
        ({"format": "lines", "path": "a", "colums": [1, 2]}, "no setting 'colums'"),
        ({"format": "lines", "path": "a", "columns": [1, 2]}, "`columns` is only for verse-table"),
    ],
)
def test_a_bad_entry_is_refused_by_name(entry, cause):
    with pytest.raises(TirgumError, match=f"sources.mine.*{cause}"):
        Config.of({"sources": {"mine": entry}})


def test_an_own_entry_hides_a_listed_one_and_survives_json():
    source = find_source("bbe", {"bbe": {"format": "two-columns", "path": "a", "columns": [2, 1]}})
    assert (source.local_path, source.columns) == (Path("a"), (2, 1))
    assert Source(**json.loads(json.dumps(asdict(source)))) == source


def test_local_files_are_all_that_a_reading_depends_on(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = [Path("bible/nt/a.txt"), Path("bible/z.txt"), Path("vref.txt")]
    for path in [*files, Path("bible/.git/index")]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    assert local_files(Source("own", path="bible", verse_list="vref.txt")) == files
    assert local_files(find_source("sample-english")) == [RESOURCES / "sample/english.tsv"]
    assert local_files(find_source("bbe")) == []
    with pytest.raises(TirgumError, match=r"bibel: no such file or folder \(the source own"):
        local_files(Source("own", path="bibel"))
