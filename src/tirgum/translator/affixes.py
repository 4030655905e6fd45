"""Which affixes stay on a number or on a word that is copied, since neither can be inflected."""

from collections.abc import Sequence
from itertools import takewhile

from tirgum.segment.marks import PREFIX_MARK, SUFFIX_MARK, desegment, is_stem
from tirgum.text.conventions import Clitics
from tirgum.text.language import Language


def _parts(word: Sequence[str], language: Language) -> tuple[int, list[str], list[str]]:
    """The place of a word's stem, its pieces with no marks, and those in the language's script."""
    bare = [token.strip(PREFIX_MARK + SUFFIX_MARK) for token in word]
    stem = next(at for at, token in enumerate(word) if is_stem(token))
    return stem, bare, list(map(language.spell, bare))


def _negates(prefix: str, clitics: Clitics) -> bool:
    return prefix not in clitics.prefixes and any(part in prefix for part in clitics.negators)


def with_fitting_affixes(word: Sequence[str], target: Language) -> list[str]:
    """A decoder's tokens for such a word, less the affixes that the target would not set on it."""
    if not (clitics := target.conventions.clitics):
        return list(word)
    stem, bare, spelt = _parts(word, target)
    prefixes = [word[at] for at in range(stem) if spelt[at] in clitics.prefixes]
    # A negator stands apart. After one, the same suffix is the second half of the negation.
    negators = [bare[at] for at in range(stem) if _negates(spelt[at], clitics)]
    after = range(stem + 1, len(word)) if not negators else ()
    suffixes = [word[at] for at in after if spelt[at] in clitics.suffixes]
    return [*negators, *prefixes[:1], word[stem], *suffixes[:1]]


def with_clitics_only(word: Sequence[str], source: Language) -> list[str]:
    """A source word whose stem is unknown may be a name, so all but its clitics is made whole."""
    stem, _, spelt = _parts(word, source)
    start, end = 0, len(word)
    if clitics := source.conventions.clitics:
        fitting = takewhile(lambda one: one in clitics.prefixes or _negates(one, clitics), spelt)
        start = min(stem, len(list(fitting)))
        end -= end > stem + 1 and spelt[-1] in clitics.suffixes
    return [*word[:start], desegment(" ".join(word[start:end])), *word[end:]]
