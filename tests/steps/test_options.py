import pytest
import typer
from typer.testing import CliRunner

from tirgum.steps.options import DEFAULT_TARGET, TargetOption

app = typer.Typer()


@app.command()
def show(target: TargetOption = DEFAULT_TARGET):
    print(target.language, target.transliterate)


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [([], "ti True"), (["--target", '{"language": "sw", "transliterate": false}'], "sw False")],
)
def test_a_target_is_read_from_json(arguments, shown):
    assert CliRunner().invoke(app, arguments).output.strip() == shown


@pytest.mark.parametrize("text", ["sw", "[]", '{"lang": "sw"}'])
def test_anything_else_is_refused_with_the_form_that_is_wanted(text):
    result = CliRunner().invoke(app, ["--target", text])
    assert result.exit_code == 2 and "`language`" in result.output
