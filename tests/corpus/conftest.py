import pytest


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    """No test sees the user's cache, and a download that a test did not set up finds nothing."""
    monkeypatch.setenv("TIRGUM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("TIRGUM_MIRROR", str(tmp_path / "mirror"))
    return tmp_path / "cache"
