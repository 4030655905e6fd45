"""Attributes from the letters of a candidate: its affixes, and its stem's shape and edges.

Stored weights name these attributes, so what a name means must never change.
"""

from functools import lru_cache
from string import ascii_letters

from tirgum.segment.ranking.candidates import Chain
from tirgum.segment.ranking.weights import Row

# Affixes are numbered from the stem outwards; `opening` and `closing` are the word's two ends.
ATTRIBUTES = (
    *("prefixes", "prefix", "prefix2", "prefix3", "opening", "prefix_count", "prefixed", "negated"),
    *("suffixes", "suffix", "suffix2", "suffix3", "closing", "penult", "suffix_count", "suffixed"),
    *("stem", "root", "radicals", "shape", "core", "weak_core", "named_core"),
    *("shape_start", "shape_end", "weak_end"),
    *("first1", "first2", "first3", "first4", "last1", "last2", "last3", "last4"),
)
FEATURES = (
    *("prefixes", "prefix", "prefix2 prefix", "prefix3 prefix2", "opening", "prefix_count"),
    *("suffixes", "suffix", "suffix suffix2", "suffix2 suffix3", "penult closing", "suffix_count"),
    *("prefix suffix", "opening closing", "negated closing", "prefix suffixed", "prefixed suffix"),
    *("shape", "weak_core", "named_core", "shape_end", "radicals", "radicals prefixed suffixed"),
    *("core prefix", "core suffix", "weak_core prefix", "shape_start prefix", "weak_end suffix"),
    *("first2", "first3", "first4", "first1 prefix", "first2 prefix"),
    *("last2", "last3", "last4", "last1 suffix", "last2 suffix", "last3 suffixed"),
)

VOWELS = "aeiouEI"
_ROOT = str.maketrans("", "", VOWELS + "W")
_SHAPE = str.maketrans({letter: "C" for letter in ascii_letters if letter not in VOWELS})
# Gutturals and glides bend the vowels beside them, so their verbs have shapes of their own.
_WEAK_SHAPE = _SHAPE | str.maketrans("hHOyw", "HHHyw")
_NEGATIVES = ("ayI", "aye", "eyI", "eye")
_MAX_RADICALS = 7
_CACHED_CHAINS = 1 << 14


def yes_no(fact: object) -> str:
    return "y" if fact else "n"


def plain_stem(stem: str) -> str:
    """Without what varies from one word of a stem to another: rounding, and a closing `I`."""
    return stem.replace("W", "").removesuffix("I") or stem


def root(stem: str) -> str:
    return stem.translate(_ROOT)


@lru_cache(_CACHED_CHAINS)
def prefix_attributes(prefixes: Chain) -> Row:
    third, second, first = ("", "", "", *prefixes)[-3:]
    negated = any(prefix.endswith(_NEGATIVES) for prefix in prefixes)
    sizes = str(len(prefixes)), yes_no(prefixes), yes_no(negated)
    return "+".join(prefixes), first, second, third, "".join(prefixes[:1]), *sizes


@lru_cache(_CACHED_CHAINS)
def suffix_attributes(suffixes: Chain) -> Row:
    inner = (*suffixes, "", "", "")[:3]
    penult, closing = ("", "", *suffixes)[-2:]
    return "+".join(suffixes), *inner, closing, penult, str(len(suffixes)), yes_no(suffixes)


def stem_attributes(stem: str) -> Row:
    """A `shape` is `CeCeCI` for `seberI`; the `core` drops its closing `I`."""
    letters = stem.replace("sh", "c").replace("W", "")
    shape, weak = letters.translate(_SHAPE), letters.translate(_WEAK_SHAPE)
    consonants = root(stem)
    return (
        plain_stem(stem),
        consonants,
        str(min(len(consonants), _MAX_RADICALS)),
        shape,
        shape.removesuffix("I"),
        weak.removesuffix("I"),
        letters[:2] + shape[2:],
        shape[:4],
        shape[-6:],
        weak[-4:],
        *(stem[:1], stem[:2], stem[:3], stem[:4], stem[-1:], stem[-2:], stem[-3:], stem[-4:]),
    )
