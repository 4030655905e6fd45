import pytest

from tirgum.text.identify import why_not_english
from tirgum.text.target import Target

TIGRINYA, AMHARIC = Target(), Target("am")
AS_WRITTEN = Target("om", transliterate=False)
ENGLISH = ["The well is dry, and they wait for the rain.", "She drank the milk."]


@pytest.mark.parametrize(
    ("target", "text", "tokens"),
    [
        (TIGRINYA, 'ንሱ "ማይ (ጸባ)" በለ።', 'nIsu " mayI ( xeba ) " bele .'),
        (TIGRINYA, "ማይ።\" 'ጸባ' [$5]", "mayI . \" ' xeba ' &#91; $ 5 &#93;"),
        (AMHARIC, "«ኧረ ቋንቋዋ ጧት ኋላ ነው?»", "« Ware qWanIqWawa TWatI hWala newI ? »"),
        (Target("ti", transliterate=False), "ማይ፡ ጸባ ሰተየ።", "ማይ ፡ ጸባ ሰተየ ።"),
        (AS_WRITTEN, 'Inni, "Ba\'aa 3.5%?" jedhe.', 'Inni , " Ba\'aa 3.5 % ? " jedhe .'),
        (AS_WRITTEN, "a | b * c", "a &#124; b &#42; c"),
        (AS_WRITTEN, "Ọ̀rọ̀ हिन्दी।", "Ọ̀rọ̀ हिन्दी ।"),
    ],
)
def test_text_becomes_tokens_and_text_again(target, text, tokens):
    assert target.prepare(text) == tokens
    assert target.restore(tokens) == text


def test_a_closing_quote_may_stand_alone_on_its_line():
    assert TIGRINYA.restore('mayI . "') == 'ማይ።"'


@pytest.mark.parametrize(
    ("target", "text"), [(TIGRINYA, "ማይ::"), (AS_WRITTEN, "ማይ::"), (AS_WRITTEN, "Bishaan.")]
)
def test_a_statement_ends_with_a_full_stop(target, text):
    assert target.prepare(text).split()[-1] in target.full_stops


@pytest.mark.parametrize(
    ("target", "lines", "cause"),
    [
        (TIGRINYA, ENGLISH, "reads as English"),
        (AS_WRITTEN, ENGLISH, "reads as English"),
        (TIGRINYA, ["water", "milk"], "not in Ge'ez script"),
    ],
)
def test_text_in_the_wrong_language_is_noticed(target, lines, cause):
    assert cause in target.why_not(lines)


def test_text_that_can_be_right_passes():
    assert TIGRINYA.why_not(["COVID-19 ኣብ ዓለም"]) is TIGRINYA.why_not(["12"]) is None
    assert AS_WRITTEN.why_not(["Inni bishaan dhuge."]) is None
    assert why_not_english(ENGLISH) is why_not_english(["water"]) is why_not_english([]) is None
    assert "not Latin" in why_not_english(["ማይ ሰተየ። ok"])
