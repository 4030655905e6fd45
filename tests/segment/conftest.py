import re
import sys

import pytest
import yaml

from tirgum.bundle import ROOT


@pytest.fixture
def documented_plugins(tmp_path, monkeypatch):
    """The manual's example, saved in a new working folder, and its entries of `segmenters`."""
    manual = (ROOT / "docs/segmentation.md").read_text("utf-8").partition("## Your own")[2]
    code, config = re.findall(r"```\w+\n(.*?)```", manual, re.DOTALL)[:2]
    assert len([line for line in code.splitlines() if line]) <= 10
    (tmp_path / "my_segmenter.py").write_text(code, "utf-8")
    monkeypatch.chdir(tmp_path)
    yield yaml.safe_load(config)["segmenters"]
    sys.modules.pop("my_segmenter", None)
