"""Attributes from the other words of a text: whether a candidate's parts stand in them too.

A word is never evidence for itself, so labelled words look in training as new ones will.
Stored weights name these attributes, so what a name means must never change.
"""

from collections import Counter
from collections.abc import Container, Mapping, Sequence

from tirgum.segment.ranking import forms
from tirgum.segment.ranking.candidates import Affixes, Candidate, Chain
from tirgum.segment.ranking.forms import VOWELS, plain_stem, root, yes_no
from tirgum.segment.ranking.weights import Row

WORD_ATTRIBUTES = (
    *forms.ATTRIBUTES,
    *("rest_seen", "unopened_seen", "other_prefixes"),
    *("start_seen", "unclosed_seen", "other_suffixes"),
    "stem_seen",
)
WORD_FEATURES = (
    *forms.FEATURES,
    *("rest_seen prefix", "unopened_seen opening", "start_seen suffix", "unclosed_seen closing"),
    *("other_prefixes prefixed", "other_prefixes prefix", "stem_seen prefixed suffixed"),
    *("other_suffixes suffixed", "other_suffixes suffix"),
)
MATE_ATTRIBUTES = (
    *WORD_ATTRIBUTES,
    *("mates", "kin", "prefix_mates", "suffix_mates", "prefix_kin", "suffix_kin"),
    *("labelled_mates", "labelled_kin"),
)
MATE_FEATURES = (
    *WORD_FEATURES,
    *("stem", "root", "root prefixed"),
    *("mates", "mates radicals", "mates prefixed suffixed", "kin radicals", "kin mates"),
    *("prefix_mates prefixed", "suffix_mates suffixed", "prefix_kin prefix", "suffix_kin suffixed"),
    *("labelled_mates radicals", "labelled_kin radicals", "labelled_mates mates"),
)

_SWAPPED = 10  # the commonest affixes of each end, which are tried in place of a candidate's
_MAGNITUDES = "0123456"


def _magnitude(count: int, most: int = 6) -> str:
    """0, 1, 2 to 3, 4 to 7 and so on."""
    return _MAGNITUDES[min(count.bit_length(), most)]


class Vocabulary:
    """Unanalysed words. They show what can stand alone, and what takes other affixes."""

    def __init__(self, words: Container[str], affixes: Affixes) -> None:
        self._words = words
        self._prefixes = affixes.prefixes.by_frequency[:_SWAPPED]
        self._suffixes = ["I", *affixes.suffixes.by_frequency[:_SWAPPED]]
        # A consonant is written with `I`, unless a suffix gives it another vowel.
        self._endings = [one if one[0] in VOWELS else "I" + one for one in self._suffixes]

    def rows(self, word: str, candidates: Sequence[Candidate]) -> list[Row]:
        """The WORD_ATTRIBUTES of each candidate."""
        fronts = {chain: self._front(word, chain) for chain in {each[0] for each in candidates}}
        backs = {chain: self._back(word, chain) for chain in {each[2] for each in candidates}}
        return [
            forms.prefix_attributes(prefixes)
            + forms.suffix_attributes(suffixes)
            + forms.stem_attributes(stem)
            + fronts[prefixes]
            + backs[suffixes]
            + (self._seen(stem) if stem != word else "",)
            for prefixes, stem, suffixes in candidates
        ]

    def _seen(self, text: str) -> str:
        return yes_no(text in self._words or text + "I" in self._words)

    def _others(self, word: str, spellings: Sequence[str]) -> str:
        return _magnitude(len([one for one in spellings if one in self._words and one != word]))

    def _front(self, word: str, prefixes: Chain) -> Row:
        rest = word[sum(map(len, prefixes)) :]
        others = self._others(word, [prefix + rest for prefix in self._prefixes])
        if not prefixes:
            return "", "", others
        return self._seen(rest), self._seen(word.removeprefix(prefixes[0])), others

    def _back(self, word: str, suffixes: Chain) -> Row:
        start = word.removesuffix("".join(suffixes))
        base = start.removesuffix("I")
        endings = self._suffixes if base[-1:] in VOWELS else self._endings
        others = self._others(word, [base + ending for ending in endings])
        if not suffixes:
            return "", "", others
        return self._seen(start), self._seen(word.removesuffix(suffixes[-1])), others


def _families(candidate: Candidate) -> tuple[str, ...]:
    """Its stem and its root: alone, then with the affix on either side."""
    prefixes, text, suffixes = candidate
    stem, consonants = plain_stem(text), root(text)
    prefix, suffix = prefixes[-1] if prefixes else "", suffixes[0] if suffixes else ""
    return (
        stem,
        f"√{consonants}",
        f"{prefix}* {stem}",
        f"{stem} +{suffix}",
        f"{prefix}* √{consonants}",
        f"√{consonants} +{suffix}",
    )


class Paradigms:
    """Analysed words. A candidate's `mates` share its stem, and its `kin` its consonants."""

    def __init__(
        self, analysed: Mapping[str, Candidate], labelled: Mapping[str, Candidate], affixes: Affixes
    ) -> None:
        self._vocabulary = Vocabulary(analysed, affixes)
        self._analysed, self._labelled = analysed, labelled
        self._sizes, self._labelled_sizes = (
            Counter(family for each in words.values() for family in _families(each))
            for words in (analysed, labelled)
        )

    def rows(self, word: str, candidates: Sequence[Candidate]) -> list[Row]:
        """The MATE_ATTRIBUTES of each candidate."""
        own = _families(self._analysed[word]) if word in self._analysed else ()
        own_label = _families(self._labelled[word]) if word in self._labelled else ()
        rows = self._vocabulary.rows(word, candidates)
        return [
            (
                *row,
                *[_magnitude(self._sizes.get(one, 0) - (one in own)) for one in families],
                *[
                    _magnitude(self._labelled_sizes.get(one, 0) - (one in own_label), most=3)
                    for one in families[:2]
                ],
            )
            for row, families in zip(rows, map(_families, candidates), strict=True)
        ]
