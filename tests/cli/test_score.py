import json

import pytest
import sacrebleu

from tirgum.cli.score import score
from tirgum.errors import TirgumError

REFERENCE = "zI* seber +e .\nIti sebI mayI setiyu\n"
HYPOTHESIS = "zI* seber +e .\n\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(reference, hypothesis, as_json=True, baseline=None, plain=False):
        (tmp_path / "ref").write_bytes(reference.encode())
        (tmp_path / "hyp").write_bytes(hypothesis.encode())
        (tmp_path / "base").write_bytes((baseline or "").encode())
        score(tmp_path / "ref", tmp_path / "hyp", as_json, baseline and tmp_path / "base", plain)
        return capsys.readouterr().out

    return run


def test_json_has_every_score_and_its_signature(run):
    found = json.loads(run(REFERENCE, HYPOTHESIS))
    intervals = found.pop("intervals")
    assert found.pop("signatures").keys() == intervals.keys() == found.keys()
    assert intervals["ter"] == [0, 100]
    assert list(found) == ["bleu", "chrf", "ter", "meteor", "meteor_nltk"]
    assert found["ter"] == 50


def test_a_baseline_adds_a_paired_test(run):
    texts = REFERENCE * 20, REFERENCE * 20
    test = json.loads(run(*texts, baseline=HYPOTHESIS * 20))["baseline"]["ter"]
    assert (test["score"], test["difference"], test["significant"]) == (50, -50, True)
    assert test["interval"][0] < -50 < test["interval"][1] < 0
    assert test["p_adjusted"] == 2 * test["p_value"] == 2 / 1001
    lines = run(*texts, as_json=False, baseline=REFERENCE * 20).splitlines()
    assert all(line.endswith("p = 1.000, not significant") for line in lines[-5:])


def test_a_baseline_of_another_length_is_refused(run):
    with pytest.raises(TirgumError, match="ref has 2 lines but .*base has 1"):
        run(REFERENCE, HYPOTHESIS, baseline="a\n")


def test_plain_output_is_a_line_for_each_metric(run):
    lines = run("tera\n", "Tera\n", as_json=False).splitlines()
    assert len(lines) == 5
    assert lines[2].split()[:2] == ["TER", "100.00"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text + "\n \n",
        lambda text: text.replace(" ", "\xa0").replace("seb", "se\u200bb"),
    ],
)
def test_files_as_users_save_them(run, save):
    clean = run(REFERENCE, HYPOTHESIS)
    assert run(save(REFERENCE), HYPOTHESIS) == clean
    assert run(REFERENCE, save(HYPOTHESIS)) == clean
    paired = run(REFERENCE, REFERENCE, baseline=HYPOTHESIS)
    assert run(REFERENCE, REFERENCE, baseline=save(HYPOTHESIS)) == paired


@pytest.mark.parametrize(
    ("reference", "hypothesis", "message"),
    [
        ("a\nb\nc\n", "a\nb\nc\nd\n", "ref has 3 lines but .*hyp has 4"),
        ("a\nb\nc\n", "a\nb\n", "ref has 3 lines but .*hyp has 2"),
        ("a\n", "", "ref has 1 lines but .*hyp has 0"),
        ("\n", "a\n", "ref: no text"),
    ],
)
def test_bad_input_is_refused(run, reference, hypothesis, message):
    with pytest.raises(TirgumError, match=message):
        run(reference, hypothesis)


def test_plain_text_gets_sacrebleus_scores(run):
    reference, output = "“ማይ ሰተየ፣ ጸባ ድማ በልዐ።” (2020)", '"ማይ ሰተየ፣ ጸባ ድማ ሰተየ።" (2020)'
    found = json.loads(run(reference, output, plain=True))
    assert found["chrf"] == pytest.approx(
        sacrebleu.corpus_chrf([output], [[reference]], 6, 2).score
    )
    assert found["bleu"] == pytest.approx(sacrebleu.corpus_bleu([output], [[reference]]).score)
    assert "tok:13a" in found["signatures"]["bleu"] and "ter" not in found


@pytest.mark.parametrize(
    ("reference", "hypothesis", "plain", "message"),
    [
        ("ማይ ሰተየ።", "mayI seteye .", False, "ref is in Ge'ez script but .*hyp is in Latin"),
        ("mayI seteye .", "ማይ ሰተየ።", True, "ref is in Latin script but .*hyp is in Ge'ez"),
        ("zIsebere .", "zI* seber +e .", False, "hyp has marked morphemes but .*ref has whole"),
        ("zI* seber +e .", "zIsebere .", False, "ref has marked morphemes but .*hyp has whole"),
        ("zI* seber +e", "zI* seber +e", True, "marked morphemes but --plain"),
        ("mayI seteye .", "mayI seteye .", True, "ref is Ge'ez in Latin letters"),
        ("ማይ ሰተየ።", "ማይ ሰተየ ።", False, "hyp is tokenised but .*ref is plain text"),
    ],
)
def test_files_that_cannot_compare_are_refused(run, reference, hypothesis, plain, message):
    with pytest.raises(TirgumError, match=message):
        run(reference, hypothesis, plain=plain)
