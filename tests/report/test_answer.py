import numpy as np
import pandas as pd
import pytest

from tirgum.metrics.bootstrap import Resampled
from tirgum.report.answer import answer
from tirgum.report.scores.significance import with_tests
from tirgum.report.tables.measures import cells_of

LINES = {"dataset": "verse", "split": "test", "unit": "words", "metric": "lines", "value": 1000}
# The 95% interval of a difference is then about one point each way.
NOISE = np.random.default_rng(1).normal(0, 0.5 / 2**0.5, (9, 1000))


def measured(scheme, metric, value, noise, unit="plain"):
    method = "none" if scheme == "base" else "crf"
    system = {"dataset": "verse", "testset": "verse", "scheme": scheme, "method": method}
    interval = {"ci_low": value - 1, "ci_high": value + 1}
    score = {"unit": unit, "metric": metric, "value": value}
    return system | interval | score | {"resampled": Resampled([value], value + noise, 1000)}


@pytest.fixture
def tested(tmp_path, save_scores):
    def save(found, baseline):
        rows = with_tests(pd.DataFrame(found), baseline).to_dict("records")
        return save_scores(tmp_path / "scores.tsv", [*rows, LINES])

    return save


@pytest.fixture
def ask(tested):
    def ask(**schemes):
        found = [
            measured(scheme, metric, value, noise)
            for (scheme, values), noise in zip(schemes.items(), NOISE, strict=False)
            for metric, value in zip(["chrf", "bleu"], values, strict=True)
        ]
        return answer(tested(found, "base" if "base" in schemes else next(iter(schemes))))

    return ask


def margins(verdict):
    return [(each.rival, round(each.points, 2), each.significant) for each in verdict.margins]


def test_chrf_decides_and_bleu_is_heard_when_it_disagrees(ask):
    found = ask(stem=(10, 42.4), base=(14, 40), morph=(12, 42.5))
    chrf, bleu = found.verdicts
    assert (chrf.winner, margins(chrf)) == ("base", [("morph", 2, True)])
    assert (bleu.winner, margins(bleu)) == ("morph", [("stem", 0.1, False), ("base", 2.5, True)])
    assert all(each.low < each.points < each.high for each in bleu.margins + chrf.margins)
    assert found.headline.startswith(
        "On plain text, base wins with 14.00 chrF++: 2.00 ahead of morph"
    )
    assert found.sentences[1].startswith("BLEU disagrees")


def test_a_lead_within_chance_is_not_called_a_win(ask):
    found = ask(base=(12, 40), stem=(12.3, 41))
    assert found.agree
    assert "stem leads with 12.30 chrF++: 0.30 ahead of base, which is not sig" in found.headline


def test_more_schemes_need_a_clearer_gain(ask):
    two = {"base": (12, 40), "stem": (13.1, 40)}
    assert margins(ask(**two).verdicts[0]) == [("base", 1.1, True)]
    others = {f"bpe{size}": (11.9, 40) for size in range(7)}
    assert margins(ask(**two, **others).verdicts[0]) == [("base", 1.1, False)]


def test_without_an_unsegmented_scheme_the_first_is_the_baseline(ask):
    found = ask(stem=(10, 40), morph=(13, 43))
    assert (found.baseline, margins(found.verdicts[0])) == ("stem", [("stem", 3, True)])


def test_one_scheme_is_only_reported(ask):
    assert ask(stem=(10, 40)).headline == "On plain text, stem scores 10.00 chrF++."


def test_a_scheme_meets_the_baseline_in_its_own_unit(tested):
    found = [
        measured("base", "bleu", 13, NOISE[0], "segments:base"),
        measured("base", "bleu", 20, NOISE[0], "segments:stem"),
        measured("stem", "bleu", 17, NOISE[1], "segments:stem"),
        measured("morph", "bleu", 18, NOISE[2], "segments:morph"),
    ]
    rows = tested(found, "base").frame[:4]
    assert rows.difference.dropna().to_dict() == {2: -3}
    assert [cell.direction for cell in cells_of(rows)] == [0, 0, -1, 0]
