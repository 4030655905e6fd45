"""Raw text in Ge'ez script, such as Tigrinya, to escaped Latin tokens, and back."""

import re

from tirgum.text.clean import clean
from tirgum.text.escape import escape, unescape
from tirgum.text.tokens import detokenise, tokenise
from tirgum.text.transliterate import GEEZ_MARKS, HOMOPHONES, LETTERS, to_geez, to_latin

FULL_STOP = "።"

_LETTER = "[\u1200-\u135a]"
_STAND_INS = str.maketrans({"\u2236": "፧", "\u22ee": "፧", "፥": "፣", "፦": "፣"})
# Not inside numbers and addresses. A dot is left alone: in Ge'ez text it abbreviates (ዓ.ም).
_TYPED_MARK = re.compile(r"(?<![!-~])[:,;?]|[:,;?](?![!-~])")
_DOUBLED_COLON = re.compile("[፡:]{2}")
_SPACED_WORDS = re.compile(f"{_LETTER} {_LETTER}")
_WORD_SEPARATOR = re.compile(f"{_LETTER}፡{_LETTER}")


def is_geez(text: str) -> bool:
    """Whether the text holds a letter that transliteration would have replaced."""
    return not LETTERS.keys().isdisjoint(text.translate(HOMOPHONES))


def normalise(text: str) -> str:
    """Give each letter and mark one spelling."""
    text = clean(text).translate(HOMOPHONES).translate(_STAND_INS)
    text = _DOUBLED_COLON.sub(FULL_STOP, text)
    text = _TYPED_MARK.sub(lambda match: GEEZ_MARKS[match[0]], text)
    # Older texts put ፡ where newer ones put a space; elsewhere it works as a comma.
    if _WORD_SEPARATOR.search(text) and not _SPACED_WORDS.search(text):
        return " ".join(text.replace("፡", " ").split())
    return text


def prepare_tigrinya(text: str) -> str:
    return escape(to_latin(" ".join(tokenise(normalise(text)))))


def restore_tigrinya(tokens: str) -> str:
    """Turn whole-word Latin tokens back into Ge'ez text with its marks attached."""
    return detokenise(to_geez(unescape(tokens)).split())
