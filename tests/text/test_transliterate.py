import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.corpus.download import fetch
from tirgum.corpus.readers import read_verses
from tirgum.corpus.sources import find_source
from tirgum.support.files import read_lines
from tirgum.text.geez import normalise
from tirgum.text.transliterate import to_geez, to_latin

ETHIOPIC = st.characters(min_codepoint=0x1200, max_codepoint=0x137C)
AWKWARD = st.sampled_from("ኵኣአኢኤኧእቍስህ {}aWIsh3.:,;?።፡፣-'&*+")


@pytest.mark.parametrize(
    ("geez", "latin"),
    [
        ("ዝሰበረ", "zIsebere"),
        ("እንተዘይተሰብረን", "InItezeyItesebIrenI"),
        ("ጽቡቕን ክፉእን፡ ኵሉ ኩሽ።", "xIbuQInI kIfuInI: kWlu kushI."),
        ("COVID-19 ኣብ 2020 ፲፪ 3.5%", "{COVID}-19 abI 2020 ፲፪ 3.5%"),
        ("ቤት-ኤል ኣብ'ዚ", "bEtI-ElI abI'zi"),
        ("ኵኣ ኳ", "kW{}a kWa"),
        ("ዓ.ም 2፡19", "Oa{.}mI 2፡19"),
        ("{ሀ}", "{{he}"),
    ],
)
def test_examples_both_ways(geez, latin):
    assert to_latin(geez) == latin
    assert to_geez(latin) == geez


@given(st.text(ETHIOPIC | AWKWARD) | st.text())
def test_normalised_text_comes_back_exactly(text):
    normal = normalise(text)
    assert to_geez(to_latin(normal)) == normal


@pytest.mark.parametrize(("latin", "geez"), [("seber", "ሰበር"), ("kush", "ኩሽ"), ("hWu", "ኍኡ")])
def test_stranded_consonants_become_letters(latin, geez):
    assert to_geez(latin) == geez


def test_every_letter_follows_the_papers(shared):
    rows = list(csv.DictReader(read_lines(shared / "reference/geez_latin.tsv"), delimiter="\t"))
    assert [to_latin(row["geez"]) for row in rows] == [row["latin"] for row in rows]


def test_the_bible_and_the_news_come_back_exactly(shared, tmp_path, monkeypatch):
    monkeypatch.setenv("TIRGUM_CACHE", str(tmp_path))
    monkeypatch.setenv("TIRGUM_MIRROR", str(shared / "mirror"))
    texts = [row.text for row in read_verses(find_source("tigrinya-bible")).rows]
    texts += read_lines(fetch(find_source("hornmt-tigrinya")))
    assert len(texts) == 29_971 + 2_030
    assert [text for text in map(normalise, texts) if to_geez(to_latin(text)) != text] == []
