"""Raw text in Ge'ez script, such as Tigrinya or Amharic, normalised and tokenised."""

import re

from tirgum.text.clean import clean, without_escapes
from tirgum.text.tokens import tokenise
from tirgum.text.transliterate import GEEZ_MARKS, HOMOPHONES, LETTERS

FULL_STOP = "።"

_LETTER = "[\u1200-\u135a]"
_STAND_INS = str.maketrans({"\u2236": "፧", "\u22ee": "፧", "፥": "፣", "፦": "፣"})
# Not inside numbers and addresses. A dot has a rule of its own.
_TYPED_MARK = re.compile(r"(?<![!-~])[:,;?]|[:,;?](?![!-~])")
_DOUBLED_COLON = re.compile("[፡:]{2}")
_SPACED_WORDS = re.compile(f"{_LETTER} {_LETTER}")
_GEMINATION_MARKS = re.compile("[\u135d-\u135f]")  # dictionaries and primers add them
# A short form after an apostrophe, which a tokeniser has parted from its word: `ኣብ ' ዚ`.
_PARTED_ELISION = re.compile(rf"(?<={_LETTER}) ' ?(?=(?:[ቲዚታዛኳዶሞዩያ]|[ቶዞዮ]ም|[ተዘውዉ]ን)\b(?! ?'))")
# A dot after a word, perhaps with closing marks between them.
_DOT = re.compile(r"(?<![\w.])(?P<word>[\w.]*\w)[ %)\]»\"']*\.(?! ?\.)(?![\w/])")
# Titles, and the names of Latin letters as they are written in acronyms.
_ABBREVIATIONS = frozenset("ዶር ፕሮፍ ወሮ ኤች ኣይ ኤስ ኤን ኤም ኤል ኤፍ ኣር ኤክስ".split())
_WORD_SEPARATOR = re.compile(f"{_LETTER}፡{_LETTER}")


def is_geez(text: str) -> bool:
    """Whether the text holds a letter that transliteration would have replaced."""
    return not LETTERS.keys().isdisjoint(text.translate(HOMOPHONES))


def _with_full_stop(dot: re.Match[str]) -> str:
    """Inside a line, a dot may also end an abbreviation (ዓ.ም.), an initial or an item's number."""
    word = dot["word"]
    ends_line = not any(map(str.isalnum, dot.string[dot.end() : dot.end() + 8]))
    abbreviates = "." in word or len(word) == 1 or word.isascii() or word in _ABBREVIATIONS
    return dot[0] if abbreviates and not ends_line else dot[0][:-1] + FULL_STOP


def normalise(text: str) -> str:
    """Give each letter and mark one spelling."""
    text = _GEMINATION_MARKS.sub("", clean(text)).translate(HOMOPHONES).translate(_STAND_INS)
    if "." in text and is_geez(text):
        text = _DOT.sub(_with_full_stop, text)
    text = _DOUBLED_COLON.sub(FULL_STOP, text)
    text = _TYPED_MARK.sub(lambda match: GEEZ_MARKS[match[0]], text)
    # Older texts put ፡ where newer ones put a space; elsewhere it works as a comma.
    if _WORD_SEPARATOR.search(text) and not _SPACED_WORDS.search(text):
        return " ".join(text.replace("፡", " ").split())
    return text


def geez_tokens(text: str) -> list[str]:
    return tokenise(_PARTED_ELISION.sub("'", normalise(without_escapes(text))))
