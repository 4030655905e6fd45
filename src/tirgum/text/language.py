"""Evidence of a text's script and language."""

import re
from collections.abc import Iterable

from tirgum.text.scripts import script_share

# Common in English, and words in few other languages.
_ENGLISH_WORDS = re.compile(
    r"\b(?:the|and|of|that|with|this|they|you|have|were|from|his|she|will|not|which|it)\b", re.I
)
_LEAST_ENGLISH_SHARE = 0.1  # of words; news has about 0.15, and the Bible 0.3
_LEAST_ENGLISH_WORDS = 3

# Frequent words that tell a language from the others here that have its script.
_COMMON_WORDS = {
    code: frozenset(words.split())
    for code, words in {
        "en": "the and of that with this they you have were from his she not which it to is are "
        "for be by or on at",
        "de": "der das und ist nicht ein eine mit sie ich den zu von auf für sich auch wir sind",
        "es": "el los las y que una por para con es del se como pero está muy su",
        "fr": "le les et est une des du que pas pour dans je vous nous sur avec qui au ce il",
        "it": "il che di è una non per con gli della sono questo anche nel più",
        "nl": "het een en van niet dat op te voor met zijn ik je u uw aan ook wordt naar",
        "am": "ነው ናቸው ነበር ላይ ውስጥ እና ጋር ወደ ይህ ያለ ደግሞ አይደለም እንደ ነገር ሁሉ ሰው ሰዎች በኋላ ብቻ ምን ሲሆን",
        "ti": "እዩ ኢዩ እዮም ኢዮም እያ ኣብ አብ ናይ ናብ ካብ ምስ እቲ እዚ ነቲ ነዚ ድማ ከኣ ከም ኣሎ ዘሎ ነይሩ እውን ሓደ",
    }.items()
}
_LEAST_FOREIGN_WORDS = 2  # different ones, in a line that has none of its own language's


def geez_share(text: str) -> float | None:
    """The share of letters that are Ge'ez, or None for a text with no letters."""
    return script_share(text, "ETHIOPIC")


def other_language(line: str, code: str) -> str | None:
    """The language that a line reads as, if its common words show that it is not `code`."""
    words = set(re.findall(r"\w+", line if line.istitle() else line.lower()))
    if code in _COMMON_WORDS and not words.isdisjoint(_COMMON_WORDS[code]):
        return None
    # A language that is not listed may share short words with any of these.
    rivals = _COMMON_WORDS if code in _COMMON_WORDS else ["en"]
    least = _LEAST_FOREIGN_WORDS if code in _COMMON_WORDS else 2 * _LEAST_FOREIGN_WORDS
    count, found = max((len(words & _COMMON_WORDS[rival]), rival) for rival in rivals)
    return found if count >= least else None


def reads_as_english(text: str) -> bool:
    """True of running English. A list of words gives no such evidence."""
    found = len(_ENGLISH_WORDS.findall(text))
    return found >= max(_LEAST_ENGLISH_WORDS, _LEAST_ENGLISH_SHARE * len(text.split()))


def why_not_english(texts: Iterable[str]) -> str | None:
    """Why a file's raw lines cannot be English, or None if they can."""
    share = script_share(" ".join(texts), "LATIN")
    return "most of its letters are not Latin" if share is not None and share < 0.5 else None
