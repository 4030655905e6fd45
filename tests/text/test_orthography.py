import pytest
from hypothesis import given
from hypothesis import strategies as st

from tirgum.text.language import ENGLISH, Language
from tirgum.text.orthography import Orthography

AMHARIC = Language.named("am")
IN_ENGLISH = [
    "The king said, Go to Egypt.",
    "And Moses said, The LORD is with us.",
    "Then I said, Come, for the LORD made the earth, and we go.",
    "And he said, We will come.",
]


def restored(language, training, text):
    words = language.spell(language.prepare(text)).split()
    orthography = Orthography.learn(training, language.lowercase)
    return orthography.with_quotes(language.join(orthography.restore(words)))


@pytest.mark.parametrize(
    "text",
    [
        "The LORD is with Moses, and I go to Egypt.",
        "He said, The earth is dry. Will we go?",
        '"Come," said the king.',
    ],
)
def test_english_gets_its_case_back(text):
    assert restored(ENGLISH, IN_ENGLISH, text) == text


@pytest.mark.parametrize(
    ("training", "word", "expected"),
    [
        (["ንጉሥ ንጉሥ ንጉስ"], "ንጉስ", "ንጉሥ"),
        (["ንጉሥ ንጉስ ንጉስ"], "ንጉሥ", "ንጉስ"),
        (["ፀሐይ ኃይል ሰው"], "ጸሐይ ሃይል ሠው", "ፀሐይ ኃይል ሰው"),
        (["ንጉሥ ሰው ስም"], "የንጉሳችን ሰዎች", "የንጉሣችን ሰዎች"),  # forms that the text lacks
        ([], "ንጉሥ", "ንጉስ"),
    ],
)
def test_a_word_is_spelt_as_the_text_usually_spells_it(training, word, expected):
    assert restored(AMHARIC, training, word) == expected


@pytest.mark.parametrize(
    "text", ["He said, “It’s the king’s ‘well’.”", "\"It's the king's 'well',\" he said."]
)
def test_quotes_have_the_shape_that_the_text_gives_them(text):
    assert restored(ENGLISH, [text], text.replace("“", '"').replace("’", "'")) == text


LINES = st.lists(st.text("ንጉሥስፀጸኀሀ ።", max_size=12), max_size=6)


@given(LINES, LINES)
def test_spelling_changes_no_token(training, lines):
    for line in lines:
        assert AMHARIC.prepare(restored(AMHARIC, training, line)) == AMHARIC.prepare(line)
