import json
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tirgum.cli import app
from tirgum.support.files import alone_in, write_lines

PROGRAM = Path(sys.executable).with_name("tirgum")
PAIRS = [
    ("she drank milk .", "xeba setey +etI ."),
    ("he drank milk .", "xeba setey +e ."),
    ("she drank water .", "mayI setey +etI ."),
    ("salt | oil ||| <s>", "CewI | zeyIti ||| <s>"),
]


def tirgum(*arguments, text="", **options):
    return subprocess.run(
        [PROGRAM, *map(str, arguments)],
        input=text,
        capture_output=True,
        encoding="utf-8",
        **options,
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


def test_translate_gives_geez_text_and_spells_names(folder):
    done = tirgum("translate", "--model", folder / "model", text="She drank milk.\n\nObama\n")
    assert done.stdout == "ጸባ ሰተየት።\n\nኦባማ\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train --train en short --tune en ti --out x", "en has 12 lines but short has 1"),
        ("train --train en ti --tune empty empty --out x", "empty: holds no text"),
        ("train --train en absent --tune en ti --out x", "absent: No such file"),
        ("train --train en ti --tune en ti --out x --recipe y", "`recipes` has no 'y'"),
        ("train --train en ti --tune en ti --out en", "en: File exists"),
        ("train --train en ti --tune en ti --out x --set lm_order", "write it as KEY=VALUE"),
        ("train --train en ti --tune en ti --out x --set order=3", "there is no setting 'order'"),
        ("train --train en ti --tune en ti --out x --set lm_order=9", "paper.lm_order: it should"),
        ("train --train en ti --tune en ti --out x --direction en", "'en' is not two languages"),
        ("train --train en ti --tune en ti --out x --plain", "ti cannot be the Tigrinya side"),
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
    write_lines(tmp_path / "configs/news.yaml", ["seed: 3"])
    assert tirgum("init", cwd=tmp_path).returncode == 0
    assert (tmp_path / "configs/news.yaml").read_text("utf-8") == "seed: 3\n"
    assert "schemes:" in (tmp_path / "config.yaml").read_text("utf-8")
    write_lines(tmp_path / "config.yaml", ["seed: 2"])
    assert tirgum("init", cwd=tmp_path).returncode == 1
    assert (tmp_path / "config.yaml").read_text("utf-8") == "seed: 2\n"


@pytest.mark.parametrize("name", [command.callback.__name__ for command in app.registered_commands])
def test_every_command_shows_an_example(name):
    done = CliRunner().invoke(app, [name, "--help"])
    assert done.exit_code == 0
    assert f"tirgum {name}" in " ".join(done.stdout.partition("Example:")[2].split())


def test_the_list_of_commands_gives_each_summary_whole():
    listed = " ".join(CliRunner().invoke(app, ["--help"]).stdout.split())
    for command in app.registered_commands:
        assert command.callback.__doc__.splitlines()[0] in listed


def started(*arguments, program=PROGRAM, stdout=subprocess.PIPE):
    pipes = {"stdin": subprocess.PIPE, "stdout": stdout, "stderr": subprocess.PIPE}
    # A runner that was started in the background would hand on its deafness to Ctrl-C.
    return subprocess.Popen(
        [program, *arguments],
        encoding="utf-8",
        bufsize=1,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    )


@pytest.mark.parametrize(
    ("arguments", "line", "answer"),
    [
        ("decode --model", "he drank milk .", "xeba setey +e ."),
        ("translate --nbest 1 --model", "He drank milk.", "\tጸባ ሰተየ።"),
    ],
)
def test_a_slow_pipe_is_answered_at_once_until_ctrl_c(folder, arguments, line, answer):
    with started(*arguments.split(), folder / "model") as process:
        for _ in range(2):
            process.stdin.write(f"{line}\n")
            assert process.stdout.readline().endswith(f"{answer}\n")
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, "")


ENDLESS_WORK = """
import time
from tirgum.support.threads import in_threads
from tirgum.support.command import as_command

job = lambda _: (time.sleep(0.2), print(flush=True), time.sleep(999))
with as_command():
    in_threads(job, [1], 1)
"""


def test_ctrl_c_does_not_wait_for_threads():
    with started("-c", ENDLESS_WORK, program=sys.executable) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, "")


def test_a_reader_that_leaves_ends_the_command_quietly():
    with started("desegment") as process:
        process.stdout.close()
        assert process.communicate("a\n")[1] == ""


def test_nbest_translations_are_numbered_and_differ(folder):
    done = tirgum("translate", "--model", folder / "model", "--nbest", 2, text="\nHe drank milk.")
    numbers, _, texts = zip(*(line.split("\t") for line in done.stdout.splitlines()), strict=True)
    assert numbers == ("1", "2", "2")
    assert texts[:2] == ("", "ጸባ ሰተየ።") and texts[2] != texts[1]


def test_a_line_past_the_limit_is_named(folder):
    text = (" " * 999 + "\n") * 300 + "a " * 20_001
    done = tirgum("decode", "--model", folder / "model", text=text)
    assert done.returncode == 1
    assert done.stderr.startswith("error: standard input, line 301: 20,001 tokens")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_standard_output_is_named():
    with (
        Path("/dev/full").open("w", encoding="utf-8") as full,
        started("desegment", stdout=full) as process,
    ):
        message = process.communicate("a\n")[1]
    assert message == "error: standard output: could not be written: No space left on device\n"


def test_training_that_runs_out_of_room_keeps_the_older_model(folder):
    def files():
        return {path: path.read_bytes() for path in (folder / "model").rglob("*.*")}

    before = files()
    done = tirgum(
        *["train", "--train", "ti", "en", "--tune", "ti", "en", "--out", "model"],
        cwd=folder,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200)),
    )
    assert done.returncode == 1
    assert done.stderr.endswith("source: could not be written: File too large\n")
    assert files() == before


def test_a_second_training_into_one_folder_is_refused(folder):
    with alone_in(folder / "model"):
        done = tirgum(
            "train", "--train", "en", "ti", "--tune", "en", "ti", "--out", "model", cwd=folder
        )
    assert done.returncode == 1 and "another `tirgum train` is writing to model" in done.stderr


def test_geez_text_is_refused_with_the_models_direction(folder):
    done = tirgum("translate", "--model", folder / "model", text="ማይ ሰተየ።\n")
    assert (done.returncode, done.stdout) == (1, "")
    assert "from English into Tigrinya (en-ti)" in done.stderr


AMHARIC = {
    "The king drank water.": "ንጉሡ ውሃ ጠጣ።",
    "The king drank milk.": "ንጉሡ ወተት ጠጣ።",
    "Then Sarah drank milk.": "ሣራ ወተት ጠጣች።",
    "Water.": "ውሃ።",
}


@pytest.mark.parametrize("direction", ["en-am", "am-en"])
def test_plain_text_trains_either_way_with_a_recipes_settings(tmp_path, direction):
    texts = {"en": list(AMHARIC), "am": list(AMHARIC.values())}
    for name, lines in texts.items():
        write_lines(tmp_path / name, lines * 3)
    write_lines(
        tmp_path / "my.yaml", [f"direction: {direction}", "recipes: {paper: {pop_limit: 70}}"]
    )
    source, target = files = direction.split("-")
    options = "--plain --out model --configfile my.yaml --set table_limit=9".split()
    done = tirgum("train", "--train", *files, "--tune", *files, *options, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
    limits = json.loads((tmp_path / "model/model.json").read_bytes())["limits"]
    assert limits == {"distortion_limit": 6, "table_limit": 9, "pop_limit": 70}

    done = tirgum(
        "translate", "--model", tmp_path / "model", "--json", text="\n".join(texts[source])
    )
    found = list(map(json.loads, done.stdout.splitlines()))
    assert [one["text"] for one in found] == texts[target]
    assert found[-1]["alignment"] == [[0, 0], [1, 1]]


def test_decode_gives_the_alignment_in_moses_format(folder):
    done = tirgum("decode", "--model", folder / "model", "--alignment", text="new\n\n")
    assert done.stdout == "new ||| 0-0\n ||| \n"
