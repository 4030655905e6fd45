import subprocess
import sys
from pathlib import Path

import pytest

from tirgum.cli import app
from tirgum.files import write_lines

PROGRAM = Path(sys.executable).with_name("tirgum")
PAIRS = [
    ("she drank milk .", "xeba setey +etI ."),
    ("he drank milk .", "xeba setey +e ."),
    ("she drank water .", "mayI setey +etI ."),
    ("salt | oil ||| <s>", "CewI | zeyIti ||| <s>"),
]


def tirgum(*arguments, text="", cwd=None):
    return subprocess.run(
        [PROGRAM, *map(str, arguments)], input=text, capture_output=True, encoding="utf-8", cwd=cwd
    )


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my $files")
    write_lines(folder / "en", [source for source, _ in PAIRS] * 3)
    write_lines(folder / "ti", [target for _, target in PAIRS] * 3)
    done = tirgum(
        "train", "--train", "en", "ti", "--tune", "en", "ti", "--out", "model", cwd=folder
    )
    assert done.returncode == 0, done.stderr
    assert "fallback discounts" in done.stderr
    return folder


@pytest.mark.parametrize(
    ("arguments", "text", "output"),
    [
        (["transliterate"], "\ufeffማይ ሠተየ::\r\n\nCOVID", "mayI seteye.\n\n{COVID}\n"),
        (["transliterate", "--to", "geez"], "mayI seteye.\n", "ማይ ሰተየ።\n"),
        (["segment"], "zIsebere .\n\nዝሰበረ።\n", "zI* seber +e .\n\nzI* seber +e .\n"),
        (["desegment"], "zI* seber +e\n\n", "zIsebere\n\n"),
    ],
)
def test_filters_work_line_for_line(arguments, text, output):
    assert tirgum(*arguments, text=text).stdout == output


def test_decode_gives_back_what_training_saw(folder):
    done = tirgum("decode", "--model", folder / "model", text="\n\n".join(s for s, _ in PAIRS))
    assert done.stdout == "\n\n".join(target for _, target in PAIRS) + "\n"


def test_nbest_lists_are_in_moses_format(folder):
    done = tirgum("decode", "--model", folder / "model", "--nbest", 2, text="he drank milk .\n")
    best, second = (line.split(" ||| ") for line in done.stdout.splitlines())
    assert best[:2] == ["0", "xeba setey +e ."]
    assert best[2].startswith("WordPenalty0= -4 ")
    assert float(best[3]) >= float(second[3])


def test_translate_gives_geez_text_and_keeps_unknown_words_latin(folder):
    done = tirgum("translate", "--model", folder / "model", text="She drank milk.\n\nZebra\n")
    assert done.stdout == "ጸባ ሰተየት።\n\nzebra\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train --train en short --tune en ti --out x", "en has 12 lines but short has 1"),
        ("train --train en ti --tune empty empty --out x", "empty: holds no text"),
        ("train --train en absent --tune en ti --out x", "absent: No such file"),
        ("train --train en ti --tune en ti --out x --recipe y", "no recipe 'y'"),
        ("decode", "one of --model and --moses-ini"),
        ("decode --model absent", "absent/model.json: No such file"),
        ("export --model model --out x", "Moses cannot read the token"),
    ],
)
def test_faults_are_named_without_a_traceback(folder, arguments, message):
    write_lines(folder / "short", ["a"])
    write_lines(folder / "empty", [])
    done = tirgum(*arguments.split(), cwd=folder)
    assert done.returncode == 1
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_init_never_overwrites(tmp_path):
    assert tirgum("init", cwd=tmp_path).returncode == 0
    assert "schemes:" in (tmp_path / "config.yaml").read_text("utf-8")
    write_lines(tmp_path / "config.yaml", ["seed: 2"])
    assert tirgum("init", cwd=tmp_path).returncode == 1
    assert (tmp_path / "config.yaml").read_text("utf-8") == "seed: 2\n"


def test_every_command_shows_an_example():
    for command in app.registered_commands:
        assert f"tirgum {command.callback.__name__}" in command.callback.__doc__
