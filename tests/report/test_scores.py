from dataclasses import replace

import pytest

from tirgum.errors import TirgumError
from tirgum.report.tables.published import published_counts, published_system
from tirgum.report.scores import SPLITS, Score, Scores, read_scores, write_scores

SCORE = Score(dataset="verse", unit="words", metric="tokens", value=12345678, signature="a:b|c:d")


@pytest.fixture
def path(tmp_path):
    write_scores(tmp_path / "scores.tsv", [SCORE])
    return tmp_path / "scores.tsv"


def test_rows_survive_the_file(path):
    assert read_scores(path) == [SCORE]
    assert b"\t12345678\t" in path.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "line"), [(b"metric", b"x", 1), (b"12345678", b"x", 2), (b"\ta:b", b"", 2)]
)
def test_a_damaged_file_is_refused(path, old, new, line):
    path.write_bytes(path.read_bytes().replace(old, new))
    with pytest.raises(TirgumError, match=f"scores.tsv, line {line}"):
        read_scores(path)


def test_statistics_survive_the_file_as_plain_numbers(path):
    row = replace(SCORE, ci_low=0, difference=-0.00001, baseline="base", by_seed="1:2.5 2:3")
    write_scores(path, [row])
    assert read_scores(path) == [row]
    assert b"\t-0.00001\t" in path.read_bytes()
    assert Scores(path).repeats == 2


@pytest.mark.parametrize(
    ("p", "low", "significant"), [(0.04, 0.01, True), (0.05, 0.01, False), (0.04, -0.01, False)]
)
def test_significance_needs_both_p_and_the_interval(p, low, significant):
    row = replace(SCORE, p_adjusted=p, difference_low=low, difference_high=1)
    assert row.significant == significant


def test_a_file_of_release_0_1_0_still_opens(path):
    header = "corpus data engine recipe dataset scheme method testset split unit metric value"
    row = "\t\t\t\tverse\t\t\t\ttest\twords\ttokens\t12345678\ta:b|c:d"
    assert path.read_text("utf-8").split()[:13] == [*header.split(), "signature"]
    path.write_text(header.replace(" ", "\t") + f"\tsignature\n{row}\n", "utf-8")
    assert read_scores(path) == [SCORE]


def test_a_missing_figure_is_named(path):
    with pytest.raises(TirgumError, match="no row for bleu verse words"):
        Scores(path).value("bleu", "verse", "words")


@pytest.mark.parametrize("dataset", ["verse", "sent"])
def test_the_published_counts_add_up(dataset):
    for key, total in published_counts(dataset, "all").items():
        assert sum(published_counts(dataset, split)[key] for split in SPLITS) == total
    test = published_counts(dataset, "test")
    for method in ("none", "affix", "crf"):
        for trained_on in {"verse", dataset}:
            system = published_system(trained_on, dataset, method, method)
            assert system["lm_tokens"] == test[method] + test["lines"]
            assert round(100 * system["oov"] / system["lm_tokens"], 1) == system["oov_percent"]
