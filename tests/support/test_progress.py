import logging
import sys

import pytest

from tirgum.recipes.sides import Sides
from tirgum.recipes.train import train
from tirgum.support import progress


@pytest.fixture(autouse=True)
def as_a_command(caplog):
    caplog.set_level(logging.INFO, "tirgum")


def test_a_log_gets_plain_lines(caplog, capsys, monkeypatch, toy_corpus, toy_recipe, tmp_path):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0)
    train(toy_recipe, toy_corpus(20, 1), toy_corpus(5, 2), Sides(), tmp_path, threads=2)
    assert "aligning words: 604 of 604 sweeps" in caplog.text
    assert "tuning round 1: 5 of 5 lines" in caplog.text
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(("delay", "shown"), [(0, True), (999, False)])
def test_a_terminal_gets_a_bar_for_long_work(capsys, monkeypatch, delay, shown):
    monkeypatch.setattr(progress, "SECONDS_BEFORE_BAR", delay)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with progress.progress("decoding", "lines", 3) as advance:
        advance()
    out, err = capsys.readouterr()
    assert (out, "0/3" in err) == ("", shown)
