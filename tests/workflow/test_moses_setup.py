"""The settings, the checks before any job, and the moses.ini that we write."""

import subprocess
from dataclasses import asdict, replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.config.settings import Config
from tirgum.errors import TirgumError
from tirgum.recipes import Paper
from tirgum.workflow.moses_ini import check_recipe, untuned_ini
from tirgum.workflow.moses_install import Install, check_install, check_paths, find_install

PAPER = Config.of({}).chosen_recipe
IMAGE = "docker://haukurp/moses-smt:1.1.0"


def moses(**settings):
    return Config.of({"moses": settings}).moses


def bash(line):
    return subprocess.check_output(["bash", "-c", line], text=True)


def sections(text):
    parts = (part.split("]\n") for part in text.split("[")[1:])
    return {name: body.strip().splitlines() for name, body in parts}


def test_a_container_has_the_published_image_and_its_paths(monkeypatch):
    monkeypatch.setenv("MOSES_ROOT", "/elsewhere")
    assert find_install(moses(), in_container=True) == Install(
        "moses", IMAGE, "/opt/moses", "/opt/moses_tools", IMAGE
    )


def test_a_local_install_is_named_by_the_environment(monkeypatch):
    monkeypatch.setenv("MOSES_ROOT", "~/moses")
    monkeypatch.setenv("MGIZA_ROOT", "mgiza")
    assert find_install(moses(decoder="moses2"), in_container=False) == Install(
        "moses2", None, str(Path.home() / "moses"), str(Path.cwd() / "mgiza"), IMAGE
    )


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"imgae": "a.sif"}, "no setting 'imgae'"),
        ({"decoder": "joshua"}, "moses.decoder"),
        ({"image_moses_root": "opt/moses"}, "moses.image_moses_root"),
    ],
)
def test_bad_settings_are_refused(settings, message):
    with pytest.raises(TirgumError, match=message):
        moses(**settings)


def test_every_missing_program_is_named_with_its_remedy(tmp_path):
    with pytest.raises(TirgumError) as error:
        check_install(Install("moses2", None, str(tmp_path), str(tmp_path)), bash)
    _, programs, decoder, mgiza, *_ = str(error.value).splitlines()
    assert all(word in programs for word in ("lmplz", "mert-moses.pl", "MOSES_ROOT", str(tmp_path)))
    assert "moses2" in decoder and "moses.decoder" in decoder
    assert "mkcls" in mgiza and "MGIZA_ROOT" in mgiza


def test_a_missing_image_is_named(tmp_path):
    with pytest.raises(TirgumError, match=r"absent\.sif does not exist; set moses\.image"):
        check_install(Install("moses", str(tmp_path / "absent.sif"), "/a", "/b"), bash)


@pytest.mark.parametrize("folder", ["my results", "a,b", "$HOME", "it's", "a;b"])
def test_paths_that_moses_would_misread_are_refused(folder):
    install = Install("moses", None, "/opt/moses-4.0", "/opt/mgiza++")
    check_paths(install, Path("/data/ትርጉም_1/results"))
    with pytest.raises(TirgumError, match="cannot work with"):
        check_paths(install, Path("/data") / folder)


def test_what_moses_lacks_is_refused_by_name():
    check_recipe(replace(PAPER, max_length=100))
    with pytest.raises(TirgumError, match="max_length"):
        check_recipe(replace(PAPER, max_length=101))
    with pytest.raises(TirgumError, match="has no setting network"):
        check_recipe(Config.of({"recipe": "best"}).chosen_recipe)


@given(st.fixed_dictionaries(dict.fromkeys(asdict(PAPER), st.integers(1, 30))))
def test_the_recipe_reaches_the_decoder(recipe):
    ini = sections(untuned_ini(Paper(**recipe)))
    options = " ".join(ini["feature"]).split()
    assert ini["distortion-limit"] == [str(recipe["distortion_limit"])]
    assert ini["cube-pruning-pop-limit"] == ini["stack"] == [str(recipe["pop_limit"])]
    assert {f"table-limit={recipe['table_limit']}", f"order={recipe['lm_order']}"} <= set(options)
    assert list(ini)[-1] == "weight"


def test_the_features_are_those_of_the_reference_model(shared):
    def shape(text):
        ini = sections(text)
        features = [
            {word for word in line.split() if not word.startswith(("path=", "table-limit="))}
            for line in ini["feature"]
        ]
        weights = {line.split()[0]: len(line.split()) for line in ini["weight"]}
        return features, weights, ini["search-algorithm"], ini["cube-pruning-pop-limit"]

    reference = (shared / "reference/moses/base.moses.ini").read_text(encoding="utf-8")
    assert shape(untuned_ini(PAPER)) == shape(reference)
