import pytest
import yaml

from tirgum.bundle import ROOT
from tirgum.corpus.plan import data_label, full_corpus
from tirgum.errors import TirgumError
from tirgum.steps.corpus_sources import checked_sources
from tirgum.steps.settings import check_config, default_config, laid_over, recipe_settings, retyped


def checked(text):
    config = laid_over(default_config(), yaml.safe_load(text))
    check_config(config)
    corpus = full_corpus(config["corpora"][config["corpus"]])
    checked_sources(config, corpus)
    return config, corpus


def bible(settings):
    return f"corpora: {{bible: {{{settings}}}}}"


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ("dataset: [verse]", "'dataset'"),
        ("datasets: [sents]", "'sents'"),
        ("corpora: {bibel: {test: 5}}", "corpora.bibel: there is no text"),
        (bible("lexikon: [gatitos]"), "'lexikon'"),
        (bible("test: {book: [RUT]}"), "'book'"),
        (bible("train: [{english: bbe, tigrina: x}]"), "'tigrina'"),
        (bible("extra_tests: {a: {english: bbe, target: x}}"), "'target'"),
        ("sources: {a: {format: lines, pth: a.txt}}", "'pth'"),
        ("segmenters: {bpe: {vocab: 5}}", "segmenters.bpe: .* vocab"),
        ("moses: {decodr: moses2}", "'decodr'"),
        (bible("train: [tico]"), "no source 'tico'"),
        ("segmenters: {stem: {unlabelled: [web]}}", "no source 'web'"),
        (bible("train: [hornmt-english]"), "hornmt-english holds lines, but a text is"),
        (bible("tigrinya: hornmt-tigrinya"), "bbe holds verses and hornmt-tigrinya holds lines"),
        (bible("train: [tico19], test: [tico19]"), "tico19 is named twice"),
        (bible("test: [tico19]"), r"set `always_test: \[\]`"),
        (bible("always_test: [Genesis]"), "'Genesis' is not a verse"),
        (bible("tune: {books: [Rooth]}"), "Rooth"),
        (bible("tune: {books: [RUT, Ruth]}"), "a book is named twice"),
        (bible("extra_tests: {sent: tico19}"), "'sent' is taken"),
        ("corpora: {mine: {train: [tico19]}}", "`test` must list its own texts"),
        ("sources: {bbe: {format: sword, path: nowhere.zip}}", "nowhere.zip: no such file"),
        ("results: 'a{b}'", "results: .* --directory"),
    ],
)
def test_a_bad_setting_is_refused_by_name(settings, cause):
    with pytest.raises(TirgumError, match=f"bad configuration: .*{cause}"):
        checked(settings)


def test_each_shipped_config_is_sound_and_has_its_own_folder():
    shipped = {path.stem: checked(path.read_bytes()) for path in ROOT.glob("configs/*.yaml")}
    for name, (config, corpus) in shipped.items():
        assert config["results"] == f"results/{name}"
        assert (data_label(corpus) == "leaking") == (name == "leaking")


def test_the_defaults_that_config_yaml_shows_are_the_real_ones():
    shown = default_config()["corpora"]["bible"]
    own = {key: shown[key] for key in ("english", "tigrinya", "test", "tune", "always_test")}
    assert full_corpus(own) == full_corpus(shown) and shown.keys() == full_corpus(own).keys() - {
        "pool"
    }


def test_only_values_from_the_command_line_are_retyped():
    typed = {"a": {"n": "5", "on": "false", "list": ["2", "GEN 2:3"], "c": "1e-3"}}
    assert retyped(laid_over({"a": {"name": "7"}}, typed), typed) == {
        "a": {"name": "7", "n": 5, "on": False, "list": [2, "GEN 2:3"], "c": 0.001}
    }


def test_a_recipe_with_a_network_takes_the_rest_from_best_and_then_from_paper():
    own = {"longer": {"network": {"epochs": 8}}, "paper": {"nbest": 7}}
    config = laid_over(default_config(), {"recipes": own})
    best = config["recipes"]["best"]
    expected = config["recipes"]["paper"] | best | {"network": best["network"] | {"epochs": 8}}
    assert recipe_settings(config, "longer") == expected and expected["nbest"] == 7
    assert "network" not in recipe_settings(config, "paper")
    with pytest.raises(TirgumError, match="recipes.paper takes no network"):
        check_config(laid_over(config, {"recipes": {"paper": {"network": {}}}}))
