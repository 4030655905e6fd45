from dataclasses import replace

import pytest
import yaml

from tirgum.bundle import ROOT
from tirgum.config.files import laid_over, read_config, retyped
from tirgum.config.settings import Config
from tirgum.corpus.entry import Corpus
from tirgum.errors import TirgumError
from tirgum.recipes import Best, Paper
from tirgum.text.language import ENGLISH, TIGRINYA, Language
from tirgum.workflow.plan import Plan


def checked(text):
    return Plan(yaml.safe_load(text))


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
        (bible("train: [tico19], tune: [tico19]"), "tico19 is named twice"),
        (bible("test: [tico19]"), r"set `always_test: \[\]`"),
        (bible("always_test: [Genesis]"), "'Genesis' is not a verse"),
        (bible("tune: {books: [Rooth]}"), "Rooth"),
        (bible("tune: {books: [RUT, Ruth]}"), "a book is named twice"),
        (bible("extra_tests: {sent: tico19}"), "'sent' is taken"),
        ("corpora: {mine: {train: [tico19]}}", "`test` must list its own texts"),
        ("sources: {bbe: {format: sword, path: nowhere.zip}}", "nowhere.zip: no such file"),
        ("segmenters: {bpe: {unlabelled: tico19}}", "segmenters.bpe: `unlabelled` must be a list"),
        ("segmenters: {two: {en: bpe, ti: nope}}", "segmenters.two: give a `method`"),
        ("{schemes: [two], segmenters: {two: {am: bpe}}}", "has only en and ti, not am"),
        ("recipes: {paper: {network: {}}}", "recipes.paper: there is no setting 'network'"),
        ("recipes: {best: {network: {width: 100}}}", "recipes.best.network.width: .* 6, not 100"),
        (bible("books: [REV-MAT]"), "REV-MAT runs backwards"),
        (bible("tune: {last: 5}"), "give either `books`, or `last` and `of`"),
        (bible("tune: {last: 5, of: tico19}"), "tico19, which is not under `train`"),
        (bible("train: [masakhanews-1]"), "masakhanews-1 holds prose, but a text is"),
        (bible("background: [tico19]"), "tico19, which is not among the training texts"),
        (bible("background: [{en: bbe, ti: tigrinya-bible}]"), "names every training text"),
        ("direction: ti", "direction: 'ti' is not two languages"),
        ("direction: ti-ti", "direction: 'ti-ti' is not two languages"),
        ("direction: am-en", "corpora.bible: it is in English, Tigrinya, but"),
        ("corpora: {mine: {ta: bbe}}", "corpora.mine: one side is named"),
        ("languages: {am: {lower: true}}", "languages.am: there is no setting 'lower'"),
        ("results: 'a{b}'", "results: .* --directory"),
    ],
)
def test_a_bad_setting_is_refused_by_name(settings, cause):
    with pytest.raises(TirgumError, match=f"bad configuration: .*{cause}"):
        checked(settings)


def test_each_shipped_config_is_sound_and_has_its_own_folder():
    shipped = {path.stem: checked(path.read_bytes()) for path in ROOT.glob("configs/*.yaml")}
    for name, plan in shipped.items():
        assert plan.config.results == f"results/{name}"
        assert (plan.corpus.data_label == "leaking") == (name == "leaking")


def test_the_defaults_that_defaults_yaml_shows_are_the_real_ones():
    shown = read_config()["corpora"]["bible"]
    own = {key: shown[key] for key in ("english", "tigrinya", "test", "tune", "always_test")}
    assert Corpus(**own) == Corpus(**shown) and Corpus.model_fields.keys() - shown.keys() == {
        "sides"
    }


def test_only_values_from_the_command_line_are_retyped():
    typed = {"a": {"n": "5", "on": "false", "list": ["2", "GEN 2:3"], "c": "1e-3"}}
    assert retyped(laid_over({"a": {"name": "7"}}, typed), typed) == {
        "a": {"name": "7", "n": 5, "on": False, "list": [2, "GEN 2:3"], "c": 0.001}
    }


def test_a_recipe_with_a_network_takes_the_rest_from_best_and_then_from_paper():
    own = {"longer": {"network": {"epochs": 8}}, "paper": {"nbest": 7}}
    paper, best, longer = (
        Config.of({"recipes": own, "recipe": name}).chosen_recipe
        for name in ("paper", "best", "longer")
    )
    assert (type(paper), type(best), paper.nbest, best.nbest) == (Paper, Best, 7, 7)
    assert longer == replace(best, network=replace(best.network, epochs=8))


def mine(entry, *more):
    return "\n".join([f"corpus: mine\ncorpora: {{mine: {{{entry}}}}}", *more])


TAMIL, MALAYALAM, AMHARIC = map(Language.named, ["ta", "ml", "am"])


@pytest.mark.parametrize(
    ("settings", "source", "target"),
    [
        ("", ENGLISH, TIGRINYA),
        ("direction: ti-en", TIGRINYA, ENGLISH),
        ("direction: tigrinya-english", TIGRINYA, ENGLISH),
        (mine("ti: tigrinya-bible, en: bbe"), ENGLISH, TIGRINYA),
        (mine("ta: bbe, malayalam: tigrinya-bible"), TAMIL, MALAYALAM),
        (mine("ta: bbe, ml: tigrinya-bible", "direction: ml-ta"), MALAYALAM, TAMIL),
        (mine("join: [tico19]"), ENGLISH, TIGRINYA),
        (mine("join: [tico19], language: am"), ENGLISH, AMHARIC),
        (mine("join: [tico19]", "direction: am-ti"), AMHARIC, TIGRINYA),
        (
            mine("en: bbe, sr-Latn: tigrinya-bible", "direction: sr-Latn-en"),
            Language.named("sr-Latn"),
            ENGLISH,
        ),
        (bible("transliterate: false"), ENGLISH, Language("ti")),
        ("languages: {english: {lowercase: false}}", Language("en"), TIGRINYA),
    ],
)
def test_the_languages_and_the_direction(settings, source, target):
    plan = checked(f"{settings}\nschemes: [base]")
    assert (plan.source, plan.target) == (source, target)


@pytest.mark.parametrize(
    ("settings", "cut", "method"),
    [
        ("schemes: [morph]", ["ti"], "crf"),
        ("{schemes: [morph], direction: ti-en}", ["ti"], "crf"),
        ("{schemes: [a], segmenters: {a: {ti: morph, en: bpe}}}", ["en", "ti"], "en:bpe ti:crf"),
        (mine("ta: bbe, ml: tigrinya-bible", "schemes: [bpe]"), ["ta", "ml"], "bpe"),
        ("schemes: [base]", [], "none"),
        ("{schemes: [base], recipe: best}", ["ti"], "ranker"),
    ],
)
def test_a_scheme_cuts_the_richer_language_or_those_that_it_names(settings, cut, method):
    schemes, languages = (plan := checked(settings)).schemes, plan.languages
    assert [one.tag for one in languages if schemes.cuts(schemes.names[0], one)] == cut
    assert schemes.method(schemes.names[0]) == method
