import cProfile
import json
import re
import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.errors import TirgumError
from tirgum.recipes.store import save_model
from tirgum.smt.arrays import encode
from tirgum.smt.decoder import decoder
from tirgum.smt.features import START_WEIGHTS
from tirgum.smt.lm.estimate import estimate
from tirgum.smt.model import Limits, Model
from tirgum.smt.phrases.table import make_table
from tirgum.translator import Translator

PHRASES = [
    ("water", "mayI"),
    ("milk", "xeba"),
    ("salt", "CewI"),
    ("oil", "zeyIti"),
    ("not", "ayIkonenI"),
    ("is", "Iyu"),
    ("drank", "setey +e"),
    ("drank", "seteye"),
    ("drank", "setey +etI"),
    ("drank water", "mayI setey +e"),
    ("for", "nI*"),
    ("of", "z*"),
    ("stray", "+u sebIr zI*"),
    (".", "."),
    ("covid-19", "kovidI-19"),
    # What noisy alignment teaches.
    ("7", "8"),
    ("7 goats", "aTalI"),
    ("goats", "12 aTalI"),
    ("20", "20*"),
    ("-5", "5"),
    ("( water", "mayI"),
    ("&#124;", "mayI"),
]


def model_of(phrases, **target):
    scores = np.full((len(phrases), 10), 0.5)
    sources, targets = zip(*phrases, strict=True)
    table = make_table(encode(sources), encode(targets), scores[:, :4], scores[:, 4:])
    return Model(table, estimate(list(targets), 3), START_WEIGHTS, Limits(6, 20, 50), target)


@pytest.fixture(scope="module")
def translator():
    return Translator(model_of(PHRASES))


@pytest.fixture(scope="module")
def in_order():
    return Translator(replace(model_of(PHRASES), limits=Limits(0, 20, 50)))


@pytest.mark.parametrize(
    ("english", "tigrinya"),
    [
        ("Obama drank water.", "ኦባማ ማይ ሰተየ።"),
        ("water. milk", "ማይ። ጸባ"),
        ("for Obama of Abebe", "ንኦባማ ዝኣበበ"),
        ('Milk, "salt" (oil); water: milk? Oil!', 'ጸባ፣ "ጨው" (ዘይቲ)፤ ማይ፡ ጸባ፧ ዘይቲ!'),
        ("NASA iPhone Nasa computer J. U.S.", "NASA iPhone ናሳ computer J. U.S."),
        ("COVID-19 H5N1", "ኮቪድ-19 H5N1"),
        ("for a@b.org for 12:30", "ን a@b.org ን12:30"),
        ("milk isn’t", "ጸባ እዩ ኣይኮነን"),
        ("7 goats 20 19 -5", "7 goats 20 19 -5"),
        ("$5 3.5% 12:30 1/2 1,000 5°C", "$5 3.5% 12:30 1/2 1,000 5°C"),
        ("(https://a.org/Water?b=1&c=2), a@b.org.", "(https://a.org/Water?b=1&c=2)፣ a@b.org።"),
        ("salt | oil [twice] ||| <s> R&D", "ጨው | ዘይቲ [twice] ||| <s> R&D"),
        ("milk * water +1 C++ {name} &amp", "ጸባ * ማይ +1 C++ {name} &amp"),
        ("stray", "ኡ ሰብር ዝ"),
        ("\ufeffwa\u200bter\xa0milk\u2028oil\r", "ማይ ጸባ ዘይቲ"),
        (" ", ""),
    ],
)
def test_plain_english_becomes_plain_tigrinya(in_order, english, tigrinya):
    assert in_order.translate([english, "", english]) == [tigrinya, "", tigrinya]


@given(
    st.lists(
        st.sampled_from(
            ["7", "goats", "20", "19", "-5", "3.5", "for", "water", "drank", "(", ")", "."]
        ),
        max_size=9,
    )
)
def test_every_translation_has_the_same_numbers_and_brackets(translator, words):
    def kept(text):
        return sorted(re.findall(r"-?\d+(?:\.\d+)?", text)), re.findall("[()]", text)

    (found,) = translator.translate_nbest([" ".join(words)], 5)
    assert all(kept(text) == kept(" ".join(words)) for text, _ in found)


def test_words_stay_inside_their_brackets_and_sentence(translator):
    (found,) = translator.translate_nbest(["salt [oil] milk. Water"], 50)
    assert [text for text, _ in found] == ["ጨው [ዘይቲ] ጸባ። ማይ"]


@given(st.lists(st.text() | st.text("aA 1.'\"(*+{}&;<\0\nİሀ፡"), max_size=3))
def test_any_text_gives_one_line(translator, texts):
    lines = translator.translate(texts)
    assert len(lines) == len(texts)
    assert all(len(line.splitlines()) <= 1 and "\0" not in line for line in lines)


def test_nbest_lists_hold_different_texts_best_first(translator):
    drank, empty = translator.translate_nbest(["drank", ""], 5)
    assert sorted(text for text, _ in drank) == ["ሰተየ", "ሰተየት"]
    assert drank[0].score >= drank[1].score
    assert [drank[0].text] == translator.translate("drank")
    assert [text for text, _ in empty] == [""]


def test_an_endless_stream_is_answered(translator):
    assert next(translator.stream(iter(lambda: "milk", None))) == "ጸባ"


@pytest.mark.parametrize(
    ("water", "target", "expected"),
    [
        ("wIha", {"language": "am", "transliterate": True}, "ኦባማ፣ ውሃ?"),
        ("ማይ", {"language": "ti", "transliterate": False}, "ኦባማ፣ ማይ፧"),
        ("Bishaan", {"language": "om", "transliterate": False}, "Obama, Bishaan?"),
    ],
)
def test_a_moved_model_knows_its_target(tmp_path, water, target, expected):
    model = replace(model_of([("water", water)], **target), limits=Limits(0, 20, 50))
    save_model(model, tmp_path / "a")
    moved = (tmp_path / "a").rename(tmp_path / "my $model")
    assert Translator.load(str(moved)).translate(["Obama, water?"]) == [expected]


def test_a_model_of_format_version_1_is_tigrinya():
    translator = Translator.load(Path(__file__).parent / "smt/model-version-1")
    assert translator.translate(["She drank milk"]) == ["ንሳ ጸባ ሰተየት"]


@pytest.mark.parametrize(
    "target", [{"script": "Ethi"}, {"transliterate": "no"}, {"language": 1}, 3]
)
def test_a_damaged_target_is_refused(tmp_path, target):
    save_model(model_of(PHRASES), tmp_path)
    path = tmp_path / "model.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"target": target}), "utf-8")
    with pytest.raises(TirgumError, match="model.json: the model is damaged"):
        Translator.load(tmp_path)


@pytest.mark.parametrize("nbest", [1, 3])
@pytest.mark.parametrize("five", ["Obama drank water 7 oil", "(milk) drank ."])
def test_work_and_memory_grow_in_step_with_a_line(translator, monkeypatch, five, nbest):
    made, new_stacks = [], decoder.new_stacks
    monkeypatch.setattr(decoder, "new_stacks", lambda *a: made.append(new_stacks(*a)) or made[-1])

    def cost(tokens):
        tracemalloc.start()
        with cProfile.Profile() as profile:
            translator.translate_nbest([f"{five} " * (tokens // 5)], nbest)
        memory = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        stacks = made.pop()
        hypotheses = stacks.groups["size"][: stacks.first_groups[-1]].sum()
        return np.array([hypotheses, sum(call.callcount for call in profile.getstats()), memory])

    cost(5)  # the first use loads the kernels
    assert (cost(2000) < 4.5 * cost(500)).all()
