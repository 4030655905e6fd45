from itertools import product

import pytest

from tirgum.report.tables.corpus import corpus_tables
from tirgum.report.tables.examples import longest_words, segmentation_table, translation_table
from tirgum.report.network_notes import with_network_notes
from tirgum.report.scores import Score, baseline_among
from tirgum.report.tables.systems import system_tables


class AnyScores:
    """Scores in which every figure is 10."""

    datasets = ["verse", "sent"]
    repeats = 1

    def __init__(self, **methods):
        self.methods = methods
        self.baseline = baseline_among(methods)

    def row(self, *key):
        return Score(dataset="", unit="", metric="", value=10, signature="")

    def value(self, *key):
        return 10


def view(scores, name, *titles):
    table = next(
        each for each in corpus_tables(scores) + system_tables(scores) if each.name == name
    )
    places = [[column.title for column in table.columns].index(title) for title in titles]
    return [tuple(row[place] for place in places) for row in table.texts()]


def test_table_5_has_the_papers_rows():
    scores = AnyScores(base="none", stem="affix", morph="crf")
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


def test_published_figures_follow_the_method_and_are_blank_for_a_new_one():
    scores = AnyScores(base="crf", pieces="bpe")
    assert view(scores, "table7", "Scheme", "TER (paper)") == [("base", "72.5"), ("pieces", "")]
    counts = view(scores, "table3", "base", "base (paper)", "pieces (paper)")
    assert counts[-2:] == [("30", "981,108", ""), ("1.0", "31.4", "")]


@pytest.mark.parametrize("method", ["none", "affix", "crf"])
def test_one_scheme_alone(method):
    tables = {table.name: table for table in system_tables(AnyScores(only=method))}
    assert [len(table.rows) for table in tables.values()] == [2, 2, 1, 1]
    assert ("repeat" in " ".join(tables["table7"].notes)) == (method == "crf")


def test_a_networks_tables_say_whose_figures_they_hold():
    def added(table):
        return " ".join(with_network_notes(table).notes[len(table.notes) :])

    scores = AnyScores(base="none")
    quality, fit, *_ = system_tables(scores)
    assert "is a network" in added(quality) and "no part in translating" in added(fit)
    assert "paper's figures" in added(quality) and "paper's figures" in added(fit)
    assert "paper's figures" not in added(quality.without_published())
    assert not any(map(added, corpus_tables(scores)))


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
