"""Which affixes stay on a number or on a word that is copied, since neither can be inflected."""

from collections.abc import Sequence
from typing import NamedTuple

from tirgum.segment.marks import PREFIX_MARK, SUFFIX_MARK, group_words, is_stem
from tirgum.text.target import Target


class _Affixes(NamedTuple):
    prefixes: list[str]  # prepositions
    suffixes: list[str]  # conjunctions
    negators: list[str]  # prefixes that stand apart instead, or the "not" would be lost


_BY_LANGUAGE = {
    "ti": _Affixes(
        prefixes="ን ብ ኣብ ካብ ናብ ምስ ከም ናይ ብናይ ንናይ ብዘይ ስለ ክሳዕ".split(),
        suffixes=["ን", "ውን"],
        negators=["ኣይ", "አይ", "ዘይ", "ከይ"],
    ),
    "am": _Affixes(
        prefixes="የ በ ለ ከ ወደ ስለ እንደ እስከ ያለ".split(),
        suffixes=["ን", "ም", "ና"],
        negators=["አል", "አይ", "አት", "ሳይ"],
    ),
}


def _word_with_fitting_affixes(word: Sequence[str], rules: _Affixes, target: Target) -> list[str]:
    stem = next(at for at, token in enumerate(word) if is_stem(token))
    bare = [token.strip(PREFIX_MARK + SUFFIX_MARK) for token in word]
    spelt = list(map(target.restore, bare))
    prefixes = [word[at] for at in range(stem) if spelt[at] in rules.prefixes]
    negators = [
        bare[at]
        for at in range(stem)
        if spelt[at] not in rules.prefixes and any(part in spelt[at] for part in rules.negators)
    ]
    # After a negator, the same suffix is the second half of the negation.
    after = range(stem + 1, len(word)) if not negators else ()
    suffixes = [word[at] for at in after if spelt[at] in rules.suffixes]
    return [*negators, *prefixes[:1], word[stem], *suffixes[:1]]


def with_fitting_affixes(tokens: Sequence[str], copies: set[str], target: Target) -> list[str]:
    """A decoder's tokens, less the affixes that the target would not set on `copies` or numbers."""
    if not (rules := _BY_LANGUAGE.get(target.code)):
        return list(tokens)
    fitted: list[str] = []
    for word in group_words(tokens):
        stems = filter(is_stem, word)
        is_fixed = len(word) > 1 and any(stem in copies or stem[-1].isdigit() for stem in stems)
        fitted += _word_with_fitting_affixes(word, rules, target) if is_fixed else word
    return fitted
