import pandas as pd
import pytest

from tirgum.corpus.datasets.assemble import SPLITS
from tirgum.errors import TirgumError
from tirgum.report import read_scores
from tirgum.report.tables.published import published_counts, published_system

ROW = {"dataset": "verse", "unit": "words", "metric": "tokens", "value": 12345678}
ROW |= {"scheme": "NA", "signature": "a:b|c:d"}


@pytest.fixture
def path(tmp_path, save_scores):
    save_scores(tmp_path / "scores.tsv", [ROW])
    return tmp_path / "scores.tsv"


def test_users_get_the_rows_as_a_data_frame(path):
    frame = read_scores(str(path.parent))
    assert isinstance(frame, pd.DataFrame) and frame.equals(read_scores(path))
    assert frame[list(ROW)].to_dict("records") == [ROW]
    assert b"\t12345678\t" in path.read_bytes()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [(b"metric", b"x", "needs rows with the columns"), (b"12345678", b"x", "could not convert")],
)
def test_a_damaged_file_is_refused(path, old, new, cause):
    path.write_bytes(path.read_bytes().replace(old, new))
    with pytest.raises(TirgumError, match=f"scores.tsv: {cause}"):
        read_scores(path)


def test_a_folder_with_no_scores_is_refused(tmp_path):
    with pytest.raises(TirgumError, match="scores.tsv: No such file"):
        read_scores(tmp_path)


def test_statistics_survive_the_file_as_plain_numbers(path, save_scores):
    row = ROW | {"ci_low": 0, "difference": -0.00001, "baseline": "base", "by_seed": "1:2.5 2:3"}
    scores = save_scores(path, [row])
    assert scores.frame[list(row)].to_dict("records") == [row] and scores.repeats == 2
    assert b"\t-0.00001\t" in path.read_bytes()


@pytest.mark.parametrize(
    ("p", "low", "significant"), [(0.04, 0.01, True), (0.05, 0.01, False), (0.04, -0.01, False)]
)
def test_significance_needs_both_p_and_the_interval(path, save_scores, p, low, significant):
    row = ROW | {"p_adjusted": p, "difference_low": low, "difference_high": 1}
    assert save_scores(path, [row]).frame.significant.item() == significant


def test_the_first_columns_keep_their_places(path):
    header = "corpus data engine recipe dataset scheme method testset split unit metric value"
    assert path.read_text("utf-8").split()[:13] == [*header.split(), "signature"]


def test_a_missing_figure_is_named(path, save_scores):
    with pytest.raises(TirgumError, match="no row for verse bleu ti"):
        save_scores(path, [ROW]).of(pd.DataFrame({"dataset": ["verse"]}), metric="bleu")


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
