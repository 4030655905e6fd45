"""The out-of-vocabulary (OOV) rate: how much of a test set the training text does not hold."""

from collections.abc import Container, Iterable, Sequence

OOV_SIGNATURE = "vocabulary:training|eos:no"


def oov_rate(units: Iterable[Sequence[str]], vocabulary: Container[str]) -> float:
    """The percentage of units that hold an unknown token. A unit is a token, or a word's tokens."""
    unknown = [any(token not in vocabulary for token in unit) for unit in units]
    return 100 * sum(unknown) / len(unknown)


def oov_counts(lines: Sequence[Sequence[str]], vocabulary: Container[str]) -> dict[str, float]:
    """In the paper's way, which is KenLM's: the end of each line is a token too."""
    tokens = sum(map(len, lines)) + len(lines)
    unknown = sum(token not in vocabulary for line in lines for token in line)
    return {"lm_tokens": tokens, "oov": unknown, "oov_percent": 100 * unknown / tokens}
