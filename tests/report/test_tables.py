from itertools import product

import pytest

from tirgum.report.tables.corpus import corpus_tables
from tirgum.report.tables.examples import longest_words, segmentation_table, translation_table
from tirgum.report.tables.systems import system_tables


@pytest.fixture
def any_scores(tmp_path, save_scores):
    """The scores of a run with these schemes, in which every figure is 10."""

    def rows(methods, lacking):
        for dataset, split in product(["verse", "sent"], ["train", "test", "tune"]):
            counted = {"dataset": dataset, "split": split, "unit": "words", "metric": "tokens"}
            yield counted | {"metric": "lines", "language": ""}
            yield counted | {"language": "en"}
            yield from (counted | {"scheme": one, "unit": f"segments:{one}"} for one in methods)
        metrics = "bleu meteor ter chrf meteor_nltk lm_tokens oov oov_percent perplexity".split()
        trials = [("verse", "verse"), ("verse", "sent"), ("sent", "sent")]
        for (dataset, testset), scheme, metric in product(trials, methods, metrics):
            row = {"dataset": dataset, "testset": testset, "scheme": scheme, "metric": metric}
            others = methods if methods[scheme] == "none" and metric in metrics[:5] else [scheme]
            shared = ["plain", "words"] if metric in ("bleu", "chrf") else ["words"]
            for unit in [*shared, *(f"segments:{one}" for one in others)]:
                yield from [row | {"unit": unit}] * (metric != lacking)

    def make(lacking=None, **methods):
        found = rows(methods, lacking)
        labelled = (row | {"value": 10, "method": methods.get(row.get("scheme"))} for row in found)
        return save_scores(tmp_path / "scores.tsv", labelled)

    return make


def view(scores, name, *titles):
    table = next(
        each for each in corpus_tables(scores) + system_tables(scores) if each.name == name
    )
    places = [[column.title for column in table.columns].index(title) for title in titles]
    return [tuple(row[place] for place in places) for row in table.texts()]


def test_table_5_has_the_papers_rows(any_scores):
    scores = any_scores(base="none", stem="affix", morph="crf")
    assert view(scores, "table5", "System", "Scheme", "Scored on", "BLEU (paper)") == [
        ("System-1", "base", "base", "15.6"),
        ("System-1b", "base", "stem", "19.8"),
        ("System-1c", "base", "morph", "19.3"),
        ("System-2", "stem", "stem", "20.9"),
        ("System-3", "morph", "morph", "20.7"),
        ("System-4", "base", "base", "13.0"),
        ("System-5", "stem", "stem", "18.8"),
        ("System-6", "morph", "morph", "19.8"),
    ]
    assert view(scores, "table8", "Perplexity (paper)") == [("291",), ("70",), ("53",)]


def test_published_figures_follow_the_method_and_are_blank_for_a_new_one(any_scores):
    scores = any_scores(base="crf", pieces="bpe")
    assert view(scores, "table7", "Scheme", "TER (paper)") == [("base", "72.5"), ("pieces", "")]
    counts = view(scores, "table3", "base", "base (paper)", "pieces (paper)")
    assert counts[-2:] == [("30", "981,108", ""), ("1.0", "31.4", "")]


@pytest.mark.parametrize("method", ["none", "affix", "crf"])
def test_one_scheme_alone(any_scores, method):
    tables = {table.name: table for table in system_tables(any_scores(only=method))}
    assert [len(table.rows) for table in tables.values()] == [2, 2, 1, 1]
    assert ("repeat" in " ".join(tables["table7"].notes)) == (method == "crf")


def test_a_recipe_with_no_ngram_model_has_no_perplexity(any_scores):
    _, fit, *_ = system_tables(any_scores("perplexity", base="ranker"), paper=False)
    assert "erplexity" not in str([fit.title, fit.notes, fit.columns])


def test_table_1_puts_the_papers_cuts_beside_ours():
    cuts = {"x": ["zI* seber +e", "mayI"], "y": ["zIse +bere", "ma +yI"]}
    assert segmentation_table({"x": "crf", "y": "bpe"}, ["zIsebere", "mayI"], cuts).rows == [
        ["zIsebere", "x", "zI* seber +e", "zI* seber +e"],
        ["zIsebere", "y", "zIse +bere", None],
        ["mayI", "x", "mayI", None],
        ["mayI", "y", "ma +yI", None],
    ]


def test_other_targets_show_their_own_longest_words():
    lines = ["el agua &quot; 1234567890 corre", "agua fresca"]
    assert longest_words(lines) == ["fresca", "corre", "agua"]


def test_table_9_takes_ids_that_are_no_verses():
    lines = {"news:1": "a", "GEN 2:17": "b"}
    assert translation_table(["GEN 2:17"], lines, lines, {}).rows[0] == ["GEN 2:17", "Source", "b"]
    del lines["GEN 2:17"]
    assert translation_table([], lines, lines, {}).columns[0].title == "Line"


def test_table_9_finds_verses_inside_joined_pairs():
    lines = {"GEN 2:1": "a", "GEN 2:16-17": "R&amp;D"}
    table = translation_table(["GEN 2:17", "GEN 2:16"], lines, lines, {"sent/x": {"GEN 2:1": "a"}})
    assert table.rows == [
        ["GEN 2:16-17", "Source", "R&D"],
        ["GEN 2:16-17", "Reference", "R&D"],
        ["GEN 2:16-17", "sent/x", "(not in its test set)"],
    ]


def test_table_9_shows_the_first_verses_when_none_is_named():
    lines = {f"GEN 1:{number}": "a" for number in (5, 3, 4)}
    rows = translation_table([], lines, lines, {}).rows
    shown = list(product(["GEN 1:5", "GEN 1:3"], ["Source", "Reference"], "a"))
    assert list(map(tuple, rows)) == shown
