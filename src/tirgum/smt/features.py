"""The features of the log-linear model: their places in a vector, and their names in Moses."""

from collections.abc import Mapping, Sequence

import numpy as np

from tirgum.support.arrays import Array
from tirgum.support.formats import refuse_unknown

WORDS, PHRASES, TRANSLATION, TO_PREVIOUS, TO_NEXT, DISTORTION, LANGUAGE, UNKNOWN_WORDS, COUNT = (
    0, 1, 2, 6, 9, 12, 13, 14, 15,
)  # fmt: skip
TUNED = UNKNOWN_WORDS  # the features before this one are tuned
UNKNOWN_WORD_VALUE = -100.0
MAX_WEIGHT = 1_000_000  # so that no score overflows

GROUPS = {
    "WordPenalty": slice(WORDS, PHRASES),
    "PhrasePenalty": slice(PHRASES, TRANSLATION),
    "TranslationModel": slice(TRANSLATION, TO_PREVIOUS),
    "LexicalReordering": slice(TO_PREVIOUS, DISTORTION),
    "Distortion": slice(DISTORTION, LANGUAGE),
    "LM": slice(LANGUAGE, UNKNOWN_WORDS),
    "UnknownWordPenalty": slice(UNKNOWN_WORDS, COUNT),
}

# Moses' weights before tuning.
START_WEIGHTS = np.array([-1, 0.2, *[0.2] * 4, *[0.3] * 6, 0.3, 0.5, 1])


def by_name(vector: Array) -> dict[str, list[float]]:
    return {name: vector[places].tolist() for name, places in GROUPS.items()}


def from_names(named: Mapping[str, Sequence[float]]) -> Array:
    refuse_unknown(named, GROUPS, "weight")
    vector = np.empty(COUNT)
    for name, places in GROUPS.items():
        given, count = named.get(name, ()), len(vector[places])
        sound = (isinstance(value, int | float) and abs(value) <= MAX_WEIGHT for value in given)
        if len(given) != count or not all(sound):
            raise ValueError(f"{name} needs {count} weights, each within ±{MAX_WEIGHT:,}")
        vector[places] = given
    return vector


def weigh(values: Array, weights: Array) -> Array:
    """Each row's score. BLAS is avoided because its last bits vary with the number of cores."""
    return np.asarray(np.einsum("ij,j->i", values, weights))


def spell_features(vector: Array, between: str = " ") -> str:
    """As in Moses' n-best lists and settings: `WordPenalty0= -16 PhrasePenalty0= 14 ...`."""
    return between.join(
        f"{name}0= " + " ".join(f"{value:.7g}" for value in values)
        for name, values in by_name(vector).items()
    )
