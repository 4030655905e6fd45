"""Evidence of a text's language, enough to notice that two files were swapped."""

import re
from collections import Counter
from collections.abc import Iterable
from unicodedata import name

# Common in English, and words in few other languages.
_ENGLISH_WORDS = re.compile(
    r"\b(?:the|and|of|that|with|this|they|you|have|were|from|his|she|will|not|which|it)\b", re.I
)
_LEAST_ENGLISH_SHARE = 0.1  # of words; news has about 0.15, and the Bible 0.3
_LEAST_ENGLISH_WORDS = 3


def _script_share(text: str, script: str) -> float | None:
    letters = Counter({letter: n for letter, n in Counter(text).items() if letter.isalpha()})
    within = sum(n for letter, n in letters.items() if name(letter, "").startswith(script))
    return within / letters.total() if letters else None


def geez_share(text: str) -> float | None:
    """The share of letters that are Ge'ez, or None for a text with no letters."""
    return _script_share(text, "ETHIOPIC")


def reads_as_english(text: str) -> bool:
    """True of running English. A list of words gives no such evidence."""
    found = len(_ENGLISH_WORDS.findall(text))
    return found >= max(_LEAST_ENGLISH_WORDS, _LEAST_ENGLISH_SHARE * len(text.split()))


def why_not_english(texts: Iterable[str]) -> str | None:
    """Why a file's raw lines cannot be English, or None if they can."""
    share = _script_share(" ".join(texts), "LATIN")
    return "most of its letters are not Latin" if share is not None and share < 0.5 else None
