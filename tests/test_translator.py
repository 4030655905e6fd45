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
from tirgum.translator.output import writer_for
from tirgum.recipes.store import save_model
from tirgum.support.arrays import encode
from tirgum.smt.decoder import decoder
from tirgum.smt.features import START_WEIGHTS
from tirgum.smt.lm.estimate import estimate
from tirgum.smt.model import Limits, Model
from tirgum.smt.phrases.table import make_table
from tirgum.text.target import Target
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
    ("of", "n*"),
    ("will", "yI*"),
    ("never", "ayI*"),
    ("our", "+na"),
    ("and", "+nI"),
    ("us", "nIHIna"),
    ("can", "yIKIIlI"),
    ("'s", "nayI"),
    ("3", "3"),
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
        ("for Obama of Abebe", "ንኦባማ ንኣበበ"),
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
        ("milk´s ﬁlm ｏｉｌ", "ጸባ ናይ film ዘይቲ"),
        ("milk &apos;s R&amp;D &lt;b&gt;", "ጸባ ናይ R&amp;D &lt;b&gt;"),
        ("cannot canʼt can not can 't", " ".join(["ይኽእል ኣይኮነን"] * 4)),
        ("‘Milk is water,’ Obama drank.", "'ጸባ እዩ ማይ፣' ኦባማ ሰተየ።"),
        ("'milk' is 'red oil.'", "'ጸባ' እዩ 'red ዘይቲ።'"),
        ("milk👩🏽\u200d⚕️ 🇪🇷 1️⃣", "ጸባ 👩🏽\u200d⚕️ 🇪🇷 1️⃣"),
        ("Thank milk. Computers: Call Obama", "Thank ጸባ። Computers፡ Call ኦባማ"),
        ("Milk For The Red Goat", "ጸባ ንThe Red Goat"),
        ("milk for Mark", "ጸባ ንማርክ"),
        ("notice our, will softly, will 1,500.50, will 3", "notice፣ softly፣ 1,500.50፣ 3"),
        ("for notice and for 3 and will Obama", "ንnoticeን ን3ን ኦባማ"),
        ("never softly and", "ኣይ softly"),
        ("the US and us", "the USን ንሕና"),
        ("MILK FOR US", "ጸባ ንንሕና"),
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


@pytest.mark.parametrize("kept", ["{ $count }", "{{ a | b }}", "+291 1 123456", "(020) 7946 0958"])
def test_a_placeholder_or_a_telephone_number_stays_as_written(translator, kept):
    (found,) = translator.translate_nbest([f"milk {kept} drank water."], 20)
    assert len(found) > 1 and all(kept in text for text, _ in found)


@pytest.mark.parametrize(("text", "script"), [("ማይ ሰተየ።", "Ge'ez"), ("ماء 2", "Arabic")])
def test_text_that_is_not_english_is_refused_with_the_direction(translator, text, script):
    with pytest.raises(TirgumError, match=f"{script} script.* from English into Tigrinya"):
        translator.translate([text])
    assert translator.translate(["salt is milk", text])[0].startswith("ጨው")


def test_moses_copies_are_found_and_written_like_ours():
    writer = writer_for(Target(), [])
    written = writer.write_unmarked("Obama drank soda.", "obama nI* soda seteye .", {"seteye", "."})
    assert written == "ኦባማ ንsoda ሰተየ።"


@given(st.lists(st.text() | st.text("aA 1.'\"(*+{}&;<\0\nİሀ፡"), max_size=3))
def test_any_text_gives_one_line(translator, texts):
    lines = [best.text for (best,) in translator.stream_nbest(texts, 1, continued=True)]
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
