import pytest

from tirgum.errors import TirgumError
from tirgum.text.language import ENGLISH, TIGRINYA, Language, richest

AMHARIC = Language.named("Amharic")
AS_WRITTEN = Language("om")
IN_ENGLISH = ["The well is dry, and they wait for the rain.", "She drank the milk."]


@pytest.mark.parametrize(
    ("target", "text", "tokens"),
    [
        (TIGRINYA, 'ንሱ "ማይ (ጸባ)" በለ።', 'nIsu " mayI ( xeba ) " bele .'),
        (TIGRINYA, "ማይ።\" 'ጸባ' [$5]", "mayI . \" ' xeba ' &#91; $ 5 &#93;"),
        (AMHARIC, "«ኧረ ቋንቋዋ ጧት ኋላ ነው?»", "« Ware qWanIqWawa TWatI hWala newI ? »"),
        (Language("ti"), "ማይ፡ ጸባ ሰተየ።", "ማይ ፡ ጸባ ሰተየ ።"),
        (AS_WRITTEN, 'Inni, "Ba\'aa 3.5%?" jedhe.', 'Inni , " Ba\'aa 3.5 % ? " jedhe .'),
        (AS_WRITTEN, "a | b * c", "a &#124; b &#42; c"),
        (AS_WRITTEN, "Ọ̀rọ̀ हिन्दी।", "Ọ̀rọ̀ हिन्दी ।"),
        (Language.named("ta"), "தேவன்: ஸ்ரீ, வா.", "தேவன் : ஸ்ரீ , வா ."),
        (Language.named("ml"), "അവന്\u200d, താഴ്\u200cവര!", "അവന്\u200d , താഴ്\u200cവര !"),
        (Language.named("fa"), "می\u200cروم، آب؟", "می\u200cروم ، آب ؟"),
        (ENGLISH, "the king's men don't (yet) go, and/or stay.", None),
        (ENGLISH, 'he said, "the goats\' milk costs $5."', None),
    ],
)
def test_text_becomes_tokens_and_text_again(target, text, tokens):
    assert tokens in (target.prepare(text), None)
    assert target.restore(target.prepare(text)) == text


def test_a_closing_quote_may_stand_alone_on_its_line():
    assert TIGRINYA.restore('mayI . "') == 'ማይ።"'


@pytest.mark.parametrize(
    ("target", "text"), [(TIGRINYA, "ማይ::"), (AS_WRITTEN, "ማይ::"), (AS_WRITTEN, "Bishaan.")]
)
def test_a_statement_ends_with_a_full_stop(target, text):
    assert target.prepare(text).split()[-1] in target.full_stops


@pytest.mark.parametrize(
    ("language", "lines", "cause"),
    [
        (TIGRINYA, IN_ENGLISH, "it reads as English"),
        (AS_WRITTEN, IN_ENGLISH, "it reads as English"),
        (TIGRINYA, ["water", "milk"], "it is not in Ge'ez script"),
        (ENGLISH, ["ማይ ሰተየ ከደ መጸ። ok"], "it is not in Latin script"),
        (Language.named("ta"), ["കിണർ വറ്റി."], "it is not in Tamil script"),
        (TIGRINYA, ["COVID-19 ኣብ ዓለም"], None),
        (TIGRINYA, ["12"], None),
        (AS_WRITTEN, ["Inni bishaan dhuge."], None),
        (ENGLISH, IN_ENGLISH, None),
        (ENGLISH, ["water"], None),
        (ENGLISH, [], None),
    ],
)
def test_text_in_the_wrong_language_is_noticed(language, lines, cause):
    assert language.why_not(lines, AMHARIC) == cause


@pytest.mark.parametrize(
    ("names", "language"),
    [
        (["english", "EN", "eng"], ENGLISH),
        (["tigrinya", "Tigrinya", "ti", "tir"], TIGRINYA),
        (["malayalam", "ml"], Language("ml")),
        (["russian"], Language("ru", lowercase=True)),
        (["ti-Latn", "tir_latn"], Language("ti-Latn", lowercase=True)),
    ],
)
def test_a_name_or_a_code_gives_the_settings_of_the_script(names, language):
    assert set(map(Language.named, names)) == {language}


def test_an_unknown_language_is_refused():
    with pytest.raises(TirgumError, match="'tigrinyaa' is not a language's English name"):
        Language.named("tigrinyaa")


@pytest.mark.parametrize(
    ("pair", "rich"), [("en ti", "ti"), ("ti en", "ti"), ("sw en", "sw"), ("ta ml", "ta ml")]
)
def test_the_language_with_more_word_forms(pair, rich):
    assert [one.tag for one in richest(tuple(map(Language.named, pair.split())))] == rich.split()


@pytest.mark.parametrize(
    ("language", "text", "polarity"),
    [
        (ENGLISH, "he doesn 't know .", -1),
        (ENGLISH, "we have no food", -1),
        (ENGLISH, "it is unsafe", 0),
        (ENGLISH, "i know the note", 1),
        (TIGRINYA, "ማይ ኣይሰተየን ።", -1),
        (TIGRINYA, "መግቢ የብልናን", -1),
        (TIGRINYA, "ዘይሰተየ ሰብ", 0),
        (TIGRINYA, "ኣይሁድ መጹ", 0),
        (TIGRINYA, "ማይ ሰተየ ።", 1),
    ],
)
def test_whether_a_line_is_negative(language, text, polarity):
    assert language.conventions.negation.polarity(text) == polarity
