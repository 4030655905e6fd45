from functools import lru_cache
from types import SimpleNamespace

import pytest

from tirgum.corpus.readers import read_verses
from tirgum.corpus.sources import find_source
from tirgum.corpus.verses.align import align
from tirgum.text.language import ENGLISH, TIGRINYA


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """No test sees the user's cache, and a download that a test did not set up finds nothing."""
    monkeypatch.setenv("TIRGUM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("TIRGUM_MIRROR", str(tmp_path / "mirror"))
    return tmp_path / "cache"


@pytest.fixture(scope="session")
def bibles(shared, tmp_path_factory):
    """The default corpus's two Bibles as rows of tokens, and the links between them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TIRGUM_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("TIRGUM_MIRROR", str(shared / "mirror"))
        english, tigrinya = (
            read_verses(find_source(name)).rows for name in ("bbe", "tigrinya-bible")
        )
    tokens = lru_cache(maxsize=None)(ENGLISH.prepare)
    english = [row._replace(text=tokens(row.text)) for row in english]
    tigrinya = [row._replace(text=TIGRINYA.prepare(row.text)) for row in tigrinya]
    links = align(english, tigrinya)
    return SimpleNamespace(english=english, tigrinya=tigrinya, links=links, english_tokens=tokens)
