import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of real data and reference results, which the repository does not hold."""
    folder = os.environ.get("TIRGUM_SHARED")
    if not folder or not Path(folder).is_dir():
        pytest.skip("TIRGUM_SHARED does not name the folder of real data and reference results")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def kenlm():
    return pytest.importorskip("kenlm", reason="kenlm does not build on Python 3.13 and later")
