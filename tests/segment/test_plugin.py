import sys
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tirgum.errors import TirgumError
from tirgum.segment import learn_segmenter, load_segmenter, save_segmenter
from tirgum.segment.methods.plugin import trust_in_jobs
from tirgum.text.language import TIGRINYA, Language


@pytest.fixture
def function(documented_plugins):
    """Make a plug-in of the body of `cut(words)`."""

    def make(body, target=None):
        Path("my_segmenter.py").write_text(f"def cut(words):\n    {body}\n", "utf-8")
        return learn_segmenter(documented_plugins["mine"], [], target or TIGRINYA)

    return make


def command(code, **settings):
    entry = {"method": "plugin", "command": [sys.executable, "-c", code], **settings}
    return learn_segmenter(entry, [])


def test_the_manuals_example_runs_both_ways(documented_plugins):
    assert len(documented_plugins) == 2
    for entry in documented_plugins.values():
        lines = learn_segmenter(entry, []).segment_lines(["zIsebere mayI .", "nIbEtomI"])
        assert lines == ["zI* sebere mayI .", "nI* bEt +omI"]


@pytest.mark.parametrize(
    ("answer", "marked"),
    [
        ("zI seber e", "zI* seber +e"),
        (["zI", "", "seber", "e"], "zI* seber +e"),
        ("zI +seber +e", "zI +seber +e"),
    ],
)
def test_pieces_may_be_plain_or_marked(function, capsys, answer, marked):
    assert function(f"print('loading'); return [{answer!r}]").segment("zIsebere") == marked
    assert not capsys.readouterr().out


def test_a_plugin_cuts_any_script(function):
    segmenter = function("return [[w[0], w[1:]] for w in words]", Language("ti"))
    assert segmenter.segment("ዝሰበረ ።") == "ዝ* ሰበረ ።"


@pytest.mark.parametrize("answer", ["bEtI Eli", "bEtI - ElI", "bEtI-* +ElI", "", None, [1]])
def test_pieces_that_do_not_join_back_are_refused_with_the_word(function, answer):
    with pytest.raises(TirgumError, match="my_segmenter:cut.*'bEtI-ElI'.*does not join back"):
        function(f"return [{answer!r}]").segment("bEtI-ElI")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("return 1 / 0", "my_segmenter.py, line 2: ZeroDivisionError"),
        ("raise SystemExit(0)", "line 2: SystemExit"),
        ("return )", "SyntaxError.*my_segmenter.py, line 2"),
        ("return words[1:]", "gave 1 answers for 2 words"),
    ],
)
def test_a_functions_faults(function, body, message):
    with pytest.raises(TirgumError, match=message):
        function(body).segment("mayI sebI")


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("raise SystemExit(3)", "failed with exit status 3"),
        ("print(input())", "gave 1 answers for 2 words"),
        (r"open(1, 'wb').write(b'mayI\n\xff')", "its output, line 2: not UTF-8"),
    ],
)
def test_a_commands_faults(code, message):
    with pytest.raises(TirgumError, match=message):
        command(code).segment("mayI sebI")


def test_output_as_windows_writes_it():
    segmenter = command(r"open(1, 'wb').write(b'\xef\xbb\xbfma yI\r\nsebI\r\n\r\n')")
    assert segmenter.segment("mayI sebI") == "ma +yI sebI"


def test_a_command_that_hangs_is_stopped_with_its_children(tmp_path):
    hang = ["sh", "-c", 'sleep 60 & echo $! > "$0"; wait', str(tmp_path / "child")]
    with pytest.raises(TirgumError, match="after 1 seconds, and was stopped"):
        learn_segmenter({"method": "plugin", "command": hang, "timeout": 1}, []).segment("mayI")
    with suppress(psutil.NoSuchProcess):
        child = psutil.Process(int((tmp_path / "child").read_text("utf-8")))
        with suppress(psutil.TimeoutExpired):
            child.wait(2)
        assert child.status() == psutil.STATUS_ZOMBIE


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "either `function` or `command`"),
        ({"function": "a:b", "command": ["cat"]}, "not both"),
        ({"function": "mine.py"}, "write it as `module:function`"),
        ({"function": "absent_module:cut"}, "no module absent_module"),
        ({"command": "cat | cat"}, "is not of type 'array'"),
        ({"command": ["cat | cat"]}, "found no program"),
    ],
)
def test_bad_settings(settings, message):
    with pytest.raises(TirgumError, match=message):
        learn_segmenter({"method": "plugin", **settings}, [])


@pytest.mark.parametrize("name", ["mine", "mine_as_command"])
def test_a_stored_plugin_runs_only_when_asked(documented_plugins, monkeypatch, name):
    monkeypatch.setenv("TIRGUM_TRUSTED_PLUGINS", "")
    script, stored = Path("my_segmenter.py"), Path("segmenter.json")
    script.write_text("open('ran', 'w').close()\n" + script.read_text("utf-8"), "utf-8")
    entry = documented_plugins.pop(name)
    save_segmenter(learn_segmenter(entry, []), stored)
    trust_in_jobs(documented_plugins.values())
    with pytest.raises(TirgumError, match="would run .*my_segmenter.*--trust"):
        load_segmenter(stored).segment("zIsebere")
    assert not Path("ran").exists()
    assert load_segmenter(stored).trust().segment("zIsebere") == "zI* sebere"
    trust_in_jobs([entry])
    assert load_segmenter(stored).segment("zIsebere") == "zI* sebere"
