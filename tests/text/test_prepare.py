import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.text.escape import escape, unescape
from tirgum.text.language import ENGLISH, TIGRINYA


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
        "ማይ ሰተየ .",
        "ማይ ሰተየ.",
        "ማ\u135dይ ሰተ\u135fየ\u135e።",
    ],
)
def test_ways_to_type_one_sentence(text):
    assert TIGRINYA.prepare(text) == "mayI seteye ."


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("ፀሓይ ጸሓይ", "xeHayI xeHayI"),
        ("ማይ፡ ጸባ፡ሜስ ሰተየ", "mayI : xeba : mEsI seteye"),
        ("መን? መን፧ መን∶", "menI ? menI ? menI ?"),
        ("ቤት-ኤል፣ ኣብ’ዚ 1,000", "bEtI-ElI , abI'zi 1,000"),
        ("ከደ. ኣብ 2020 ዓ.ም. መጸ .", "kede . abI 2020 Oa{.}mI {.} mexe ."),
        ("ዶ. ኣበበ (ኢ . ኤን . ዲ) ኣብ 3.5.", "do {.} abebe ( i {.} EnI {.} di ) abI 3.5 ."),
        ("ማይ... a.org", "mayI {.} {.} {.} {a.org}"),
        ("&quot;ኣብ &apos; ዚ&quot; ቤት @-@ ኤል", '" abI\'zi " bEtI-ElI'),
        ("ማይ* +1 <s>", "mayI &#42; &#43; 1 &lt; {s} &gt;"),
    ],
)
def test_tigrinya_tokens(text, tokens):
    assert TIGRINYA.prepare(text) == tokens


def test_tigrinya_tokens_become_text_again():
    text = "ኣብ 2020 (COVID-19)፣ 3.5% ሰተየ።"
    assert TIGRINYA.restore(TIGRINYA.prepare(text)) == text


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("The Lord’s well, at Beth-el.", "the lord 's well , at beth-el ."),
        ("salt | oil [twice] R&D C++", "salt &#124; oil &#91; twice &#93; r &amp; d c &#43; &#43;"),
        ("\ufeffthe we\u200bll\u2028is\xa0dry", "the well is dry"),
        ("", ""),
        ("‘Come here,’ he said", "' come here , ' he said"),
        ("The US and us, I AM WHO I AM", "the US and us , i am who i am"),
    ],
)
def test_english_tokens(text, tokens):
    assert ENGLISH.prepare(text) == tokens


@pytest.mark.parametrize(
    ("saved", "text"),
    [
        *((saved, "king's") for saved in ("king &apos;s", "king ' s", "king´s", "king&amp;apos;s")),
        *((saved, "doesn't") for saved in ("doesn 't", "does n't", "doesn &apos; t", "doesnʼt")),
        ("&quot; well @-@ known &quot; R &amp; D", '"well-known" R&D'),
        ("cannot ﬁre", "can not fire"),
    ],
)
def test_english_that_was_tokenised_or_escaped(saved, text):
    assert ENGLISH.prepare(saved) == ENGLISH.prepare(text)


@given(
    st.lists(st.sampled_from(["The", "king's", "can't", "boys'", '"', ",", "R&D", "[a]", "3.5"]))
)
def test_english_tokens_are_tokenised_no_further(words):
    tokens = ENGLISH.prepare(" ".join(words))
    assert ENGLISH.prepare(tokens) == tokens


@given(st.lists(st.sampled_from([*"&|<>[]*+; a", "&amp;", "&#42;", "amp;"])).map("".join))
def test_escaping_is_exact_and_leaves_no_marks(text):
    assert unescape(escape(text)) == text
    assert not set(escape(text)) & set("|<>[]*+")
