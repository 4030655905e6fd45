"""The words that label the rows of scores.tsv."""

from decimal import Decimal

PLAIN = "plain"  # the unit of text as it is written, on which systems are ranked
WORDS = "words"  # that of tokens, with morphemes joined
MAIN_DATASET = "verse"

REAL = "real"
WARNINGS = {
    "synthetic": "These figures are synthetic: they come from generated text, not a real corpus.",
    "leaking": "These figures are leaking: some test text is also in the training data, "
    "so they overstate how well the systems translate.",
}


def segments_of(scheme: str) -> str:
    """The unit of text that a scheme has cut."""
    return f"segments:{scheme}"


def unit_name(unit: str) -> str:
    return unit.removeprefix(segments_of(""))


def number_text(value: float) -> str:
    """Ten significant digits, and no exponent."""
    return f"{Decimal(f'{value:.10g}'):f}"
