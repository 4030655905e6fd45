import subprocess
import sys

import pytest

from tirgum.segment import learn_segmenter, save_segmenter
from tirgum.segment.methods.affix import AffixStemmer

TIRGUM = [sys.executable, "-c", "from tirgum.cli import main; main()"]
AFFIXES = {"min_stem": 3, "prefixes": ["zI", "ዝ"], "suffixes": ["e"]}


def tirgum(*arguments, text):
    return subprocess.run([*TIRGUM, *arguments], input=text, capture_output=True, encoding="utf-8")


@pytest.fixture
def model(tmp_path):
    save_segmenter(AffixStemmer(AFFIXES), tmp_path / "segmenter.json")
    return tmp_path / "segmenter.json"


def test_geez_text_comes_out_as_it_went_in(model):
    text = "ዝሰበረ * ማይ + 1 C | R & D።\n\nዝሰበረ\n"
    marked = tirgum("segment", "--model", model, text=text).stdout
    assert marked.startswith("zI* seber +e &#42; mayI &#43; 1")
    assert tirgum("desegment", "--to", "geez", text=marked).stdout == text


def test_latin_text_keeps_its_spacing_and_signs(model):
    text = '"zIsebere,"\t(zIsebere) * sebI +1 C++ &amp; {zIsebere}.\n'
    marked = tirgum("segment", "--model", model, text=text).stdout
    assert marked == text.replace("zIsebere", "zI* seber +e", 2)
    assert tirgum("desegment", text=marked).stdout == text


def test_a_model_for_text_as_written_tokenises_but_does_not_transliterate():
    target = {"language": "ti", "transliterate": False}
    lines = AffixStemmer(AFFIXES | {"target": target}).segment_text(["ዝሰበረ&ማይ።", "ዝሰበረ &amp; ማይ ።"])
    assert lines == ["ዝ* ሰበረ &amp; ማይ ።"] * 2


def test_a_slow_pipe_is_answered_line_by_line_and_may_be_closed(model):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*TIRGUM, "segment", "--model", model], bufsize=0, **pipes) as process:
        for _ in range(2):
            process.stdin.write(b"zIsebere\n")
            assert process.stdout.readline() == b"zI* seber +e\n"
        process.stdout.close()
        process.stdin.write(b"zIsebere\n")
        assert process.stderr.read() == b""


def test_a_plugin_needs_trust(model):
    command = ["sed", "s/^zI/zI /"]
    save_segmenter(learn_segmenter({"method": "plugin", "command": command}, []), model)
    refused = tirgum("segment", "--model", model, text="zIsebere")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "--trust" in refused.stderr
    assert tirgum("segment", "--model", model, "--trust", text="zIsebere").stdout == "zI* sebere\n"
