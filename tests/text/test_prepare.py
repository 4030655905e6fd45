import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.text.english import prepare_english
from tirgum.text.escape import escape, unescape
from tirgum.text.tigrinya import prepare_tigrinya, restore_tigrinya


@pytest.mark.parametrize(
    "text",
    [
        "ማይ ሰተየ።",
        "ማይ ሰተየ፡፡",
        "ማይ ሰተየ::",
        "ማይ፡ሰተየ።",
        "ማይ፡ሰተየ፡፡",
        "\ufeffማ\u200bይ\xa0 ሰ\x8dተየ ።\r",
        "ማይ ሠተየ።",
    ],
)
def test_ways_to_type_one_sentence(text):
    assert prepare_tigrinya(text) == "mayI seteye ."


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("ፀሓይ ጸሓይ", "xeHayI xeHayI"),
        ("ማይ፡ ጸባ፡ሜስ ሰተየ", "mayI : xeba : mEsI seteye"),
        ("መን? መን፧ መን∶", "menI ? menI ? menI ?"),
        ("ቤት-ኤል፣ ኣብ’ዚ 1,000", "bEtI-ElI , abI'zi 1,000"),
        ("ማይ* +1 <s>", "mayI &#42; &#43; 1 &lt; {s} &gt;"),
    ],
)
def test_tigrinya_tokens(text, tokens):
    assert prepare_tigrinya(text) == tokens


def test_tigrinya_tokens_become_text_again():
    text = "ኣብ 2020 (COVID-19)፣ 3.5% ሰተየ።"
    assert restore_tigrinya(prepare_tigrinya(text)) == text


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("The Lord’s well, at Beth-el.", "the lord 's well , at beth-el ."),
        ("salt | oil [twice] R&D C++", "salt &#124; oil &#91; twice &#93; r &amp; d c &#43; &#43;"),
        ("\ufeffthe we\u200bll\u2028is\xa0dry", "the well is dry"),
        ("", ""),
    ],
)
def test_english_tokens(text, tokens):
    assert prepare_english(text) == tokens


@given(st.lists(st.sampled_from([*"&|<>[]*+; a", "&amp;", "&#42;", "amp;"])).map("".join))
def test_escaping_is_exact_and_leaves_no_marks(text):
    assert unescape(escape(text)) == text
    assert not set(escape(text)) & set("|<>[]*+")
