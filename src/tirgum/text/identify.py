"""Evidence of a text's language, from its common words."""

import re
from collections import Counter

# Of a text's words. English news has about 0.25 from its list, and the Bible 0.35.
_LEAST_SHARE = 0.1
_LEAST_SHARE_IF_AKIN = 0.18  # for a language with no list, which may share words with its neighbour
_LEAST_WORDS = 3  # different ones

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


def reads_as(text: str, code: str, own: str) -> bool:
    """True of running text in the language `code` and not in `own`. A word list shows neither."""
    counts = Counter(re.findall(r"\w+", text.lower()))
    found, rival = ([counts[word] for word in _COMMON_WORDS.get(one, ())] for one in (code, own))
    least = (_LEAST_SHARE if rival else _LEAST_SHARE_IF_AKIN) * len(text.split())
    return sum(map(bool, found)) >= _LEAST_WORDS and sum(found) >= max(least, 2 * sum(rival))
