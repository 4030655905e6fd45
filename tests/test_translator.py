import cProfile
import json
import re
import shutil
import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.errors import TirgumError
from tirgum.recipes.sides import Sides
from tirgum.recipes.system import System
from tirgum.segment import learn_segmenter
from tirgum.smt.decoder import decoder
from tirgum.smt.features import START_WEIGHTS
from tirgum.smt.lm.estimate import estimate
from tirgum.smt.model import Limits, Model
from tirgum.smt.phrases.table import make_table
from tirgum.steps.moses import plain_text
from tirgum.support.arrays import encode
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import ENGLISH, TIGRINYA, Language
from tirgum.text.name_speller import Names
from tirgum.text.orthography import Orthography
from tirgum.translator import RULES, Translator

STORED = Path(__file__).with_name("smt")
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


def model_of(phrases, distortion_limit=6):
    scores = np.full((len(phrases), 10), 0.5)
    sources, targets = zip(*phrases, strict=True)
    table = make_table(encode(sources), encode(targets), scores[:, :4], scores[:, 4:])
    return Model(table, estimate(list(targets), 3), START_WEIGHTS, Limits(distortion_limit, 20, 50))


def translator_of(phrases, distortion_limit=6, **sides):
    engine = decoder.Decoder(model_of(phrases, distortion_limit), 1, RULES)
    return Translator(System(engine, Sides(**sides)))


@pytest.fixture(scope="module")
def translator():
    return translator_of(PHRASES)


@pytest.fixture(scope="module")
def in_order():
    return translator_of(PHRASES, 0)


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


def test_moses_copies_are_found_and_written_like_ours(tmp_path):
    lines = {
        "source": "Obama drank soda.",
        "tokens": "obama nI* soda seteye .",
        "training": "nI* seteye .",
    }
    for name, line in lines.items():
        write_lines(tmp_path / name, [line])
    Sides().save(tmp_path / "sides")
    plain_text(**{name: tmp_path / name for name in [*lines, "sides", "out"]})
    assert read_lines(tmp_path / "out") == ["ኦባማ ንsoda ሰተየ።"]


def test_a_translation_links_its_words_to_those_of_the_text(translator):
    ((best,),) = translator.translate_nbest(["Obama drank water for Abebe, a@b.org."], 1)
    assert {(best.source_words[i], best.target_words[j]) for i, j in best.alignment} == {
        *(("Obama", "ኦባማ"), ("drank", "ሰተየ"), ("water", "ማይ"), ("for", "ንኣበበ")),
        *(("Abebe", "ንኣበበ"), (",", "፣"), ("a@b.org", "a@b.org"), (".", "።")),
    }


@pytest.mark.parametrize(
    ("english", "plain", "repaired"),
    [
        ("Goats drink waters.", "Goats ሰተየ waters።", "ጤል ሰተየ ማይ።"),
        ("Obama drank salt-water", "ኦባማ drank salt-water", "ኦባማ ሰተየ salt ማይ"),
        ("not drink", "ሰተየ", "ኣይሰተየን"),
        ("eat", "ኣይበልዐን", "በልዐ"),
    ],
)
def test_an_engine_that_repairs_backs_off_and_keeps_negation(monkeypatch, english, plain, repaired):
    phrases = [("goat", "TEl"), ("water", "mayI"), ("drink", "seteye"), ("not drink", "seteye")]
    phrases += [("not drink", "ayI* seteye +nI"), ("eat", "belIOe"), ("eat", "ayIbelIOenI")]
    model = model_of(phrases, 0)
    lm = estimate(["seteye", "ayIbelIOenI"] * 9, 2)
    model = replace(model, lm=lm, weights=np.append(1, START_WEIGHTS[1:]))
    for repairs, expected in ((False, plain), (True, repaired)):
        monkeypatch.setattr(decoder.Decoder, "repairs", repairs)
        translator = Translator(System(decoder.Decoder(model, 1, RULES), Sides()))
        assert translator.translate([english]) == [expected]


def test_a_rare_name_is_spelt_and_not_left_to_a_chance_alignment(monkeypatch):
    monkeypatch.setattr(decoder.Decoder, "repairs", True)
    phrases = [("nairobi", "kEnIya"), ("water", "mayI")]
    names = Names({"nairobi": "nayIrobi"}, ["nairobi", "water"])
    assert translator_of(phrases, 0).translate(["Water Nairobi"]) == ["ማይ ኬንያ"]
    assert translator_of(phrases, 0, names=names).translate(["Water Nairobi"]) == ["ማይ ናይሮቢ"]


@pytest.mark.parametrize(("text", "expected"), [("won't", "will not"), ("don't", "don't")])
def test_a_known_ending_is_kept_unless_it_would_leave_another_word(text, expected):
    assert ENGLISH.conventions.spell_out(text, {"'t"}) == expected


@pytest.fixture(scope="module")
def into_english(tmp_path_factory):
    labels = tmp_path_factory.mktemp("labels") / "labels.txt"
    write_lines(labels, ["nI* mayI", "nI* obama", "setey +e", "musE", "nayI", "ob +ama", "abebe"])
    phrases = [
        *(("mayI", "water"), ("setey +e", "drank"), ("nI*", "to"), ("musE", "moses")),
        *(("nayI", "'s"), (".", "."), ("?", "?")),
    ]
    return translator_of(
        phrases,
        0,
        source=TIGRINYA,
        target=ENGLISH,
        orthography=Orthography.learn(["He said to Moses."], lowercase=True),
        segmenter=learn_segmenter({"method": "crf", "labels": str(labels), "c": 99}, [], TIGRINYA),
    )


@pytest.mark.parametrize(
    ("tigrinya", "english"),
    [
        ("ማይ ሰተየ። ንማይ፧", "Water drank. To water?"),
        ("ሰተየ ሙሴ ናይ ማይ::", "Drank Moses's water."),
        ("ኦባማ፣ ኣበበ ሰተየ፤ ንኦባማ", "Obama, Abebe drank; to Obama"),
        ("ሰተየ 12 (a@b.org) COVID-19", "Drank 12 (a@b.org) COVID-19"),
    ],
)
def test_plain_tigrinya_becomes_plain_english(into_english, tigrinya, english):
    assert into_english.translate([tigrinya]) == [english]


@given(st.lists(st.text() | st.text("ማይሰተየን።፡ aA1.'(*+{}&;", max_size=20), max_size=3))
def test_any_text_gives_one_line_of_english(into_english, texts):
    lines = [best.text for (best,) in into_english.stream_nbest(texts, 1, continued=True)]
    assert len(lines) == len(texts)
    assert all(len(line.splitlines()) <= 1 and "\0" not in line for line in lines)


def test_english_is_refused_by_a_model_into_english(into_english):
    with pytest.raises(TirgumError, match=r"Latin script.* from Tigrinya into English \(ti-en\)"):
        into_english.translate(["He drank water."])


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
        ("wIha", Language("am", True), "ኦባማ፣ ውሃ?"),
        ("ማይ", Language("ti"), "ኦባማ፣ ማይ፧"),
        ("Bishaan", Language("om"), "Obama, Bishaan?"),
    ],
)
def test_a_moved_model_knows_its_target(save_model, tmp_path, water, target, expected):
    save_model(model_of([("water", water)], 0), tmp_path / "a", target=target)
    moved = (tmp_path / "a").rename(tmp_path / "my $model")
    assert Translator.load(str(moved)).translate(["Obama, water?"]) == [expected]


@pytest.mark.parametrize(
    ("version", "text", "expected"),
    [
        (1, "She drank milk", "ንሳ ጸባ ሰተየት"),
        (2, "She drank milk?", "እሷ ወተት ጠጣች?"),
        (3, "ንጉሱ ውሃ ጠጣ።", "The King drank water."),
    ],
)
def test_a_model_of_each_released_format_knows_its_languages(version, text, expected):
    assert Translator.load(STORED / f"model-version-{version}").translate([text]) == [expected]


@pytest.mark.parametrize(
    "target", [{"script": "Ethi"}, {"transliterate": "no"}, {"language": 1}, 3]
)
def test_a_damaged_target_is_refused(tmp_path, target):
    shutil.copytree(STORED / "model-version-2", tmp_path, dirs_exist_ok=True)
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
