"""Learning from a corpus how it spells English names and loanwords in Ge'ez script.

Spellings are in the scheme of `transliterate`. The rules of `names` give a first one, and the
corpus's names vote to change each sound that stands among the same letters.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cached_property

from tirgum.text.conventions import Clitics
from tirgum.text.names import Sound, by_rules, sounds_of
from tirgum.text.transliterate import to_latin

_VOWELS = "aeiouEI"
# Languages confuse the consonants of each class, and often drop or add the others.
_TO_CLASSES = str.maketrans("zZxcCKqQgTvpPfN", "ssssskkkktbbbbn", _VOWELS + "WwyhHOj")
_TO_ALIKE = str.maketrans("zZxCKqQTvpPfHOeiouEI", "sssckkktbbbbhhaaaaaa")
_IMPLIED_VOWEL = re.compile(f"(?<=[^{_VOWELS}])I(?![{_VOWELS}])")
_LEAST_SHARE = 0.15  # of a word's translations
_LEAST_LIKENESS = 0.6  # of words with only two consonants, which often agree by chance
# Letters before and after a sound.
_WINDOWS = [(a, b) for a in range(4) for b in range(4) if a + b < 4 or a == b]


def _consonants(spelling: str) -> str:
    return re.sub(r"(.)\1+", r"\1", spelling.translate(_TO_CLASSES))


def _without_clitics(word: str, clitics: Clitics | None) -> set[str]:
    prefixes, suffixes = (map(to_latin, ["", *own]) for own in (clitics or ([], []))[:2])
    ends = list(suffixes)
    return {word.removeprefix(prefix).removesuffix(end) for prefix in prefixes for end in ends}


def sound_alike(word: str, translations: Mapping[str, float], clitics: Clitics | None) -> str:
    """The usual one of a word's weighted translations that only spell it; or empty."""
    guess = by_rules(word)
    if len(consonants := _consonants(guess)) < 2:
        return ""
    weights: dict[str, float] = defaultdict(float)
    for whole, weight in translations.items():
        if whole.isalpha() and consonants in _consonants(whole):
            for bare in _without_clitics(whole, clitics):
                weights[bare] += weight * (_consonants(bare) == consonants)
    best = max(sorted(weights), key=lambda one: (weights[one], -len(one)), default="")
    if weights[best] <= _LEAST_SHARE * sum(translations.values()):
        return ""
    likeness = SequenceMatcher(None, guess.lower(), _IMPLIED_VOWEL.sub("", best).lower()).ratio()
    return best if consonants[2:] or likeness > _LEAST_LIKENESS else ""


def _as_spelt(sounds: list[Sound], spelling: str) -> list[str]:
    """The part of a name's real spelling that stands for each of its sounds."""
    guess, real = "".join(one.spelling for one in sounds), _IMPLIED_VOWEL.sub("", spelling)
    owners = [at for at, sound in enumerate(sounds) for _ in sound.spelling]
    parts = [""] * len(sounds)
    matcher = SequenceMatcher(None, guess.translate(_TO_ALIKE), real.translate(_TO_ALIKE))
    for _, start, end, first, last in matcher.get_opcodes():
        for step, letter in enumerate(real[first:last]):
            # An added consonant goes with the vowel after it, and any other with the letter before.
            opens = start < len(guess) and guess[start] in _VOWELS and letter not in _VOWELS
            at = min(start + step, end - 1) if start < end else max(start - (not opens), 0)
            parts[owners[at]] += letter
    return parts


def _contexts(name: str, sound: Sound) -> Iterator[tuple[tuple[object, ...], float]]:
    """Each with the weight of its vote."""
    padded, start, end = f"^^^{name}$$$", sound.start + 3, sound.end + 3
    for before, after in _WINDOWS:
        letters = padded[start - before : end + after]
        yield (before, after, letters, sound.spelling), (1 + before + after) ** 0.5


@dataclass(frozen=True)
class Names:
    """English words in lower case."""

    spellings: Mapping[str, str] = field(default_factory=dict)  # those that the corpus has
    rare: Sequence[str] = ()  # seen too seldom for a model to be trusted with them

    @cached_property
    def _votes(self) -> dict[tuple[object, ...], Counter[str]]:
        votes: dict[tuple[object, ...], Counter[str]] = defaultdict(Counter)
        for name, spelling in self.spellings.items():
            sounds = sounds_of(name)
            for sound, part in zip(sounds, _as_spelt(sounds, spelling), strict=True):
                for context, _ in _contexts(name, sound):
                    votes[context][part] += 1
        return dict(votes)

    def _elect(self, name: str, sound: Sound) -> str:
        tally = defaultdict(float, {sound.spelling: 1.0})
        for context, weight in _contexts(name, sound):
            votes = self._votes.get(context, Counter())
            for part, count in votes.items():
                tally[part] += weight * count / (votes.total() + 1)
        return max(tally, key=tally.__getitem__)

    def spell(self, name: str) -> str:
        return self.spellings.get(name) or "".join(self._elect(name, s) for s in sounds_of(name))
