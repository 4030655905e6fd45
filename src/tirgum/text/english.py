"""Raw English to lowercased, escaped tokens."""

from sacremoses import MosesTokenizer

from tirgum.text.clean import clean
from tirgum.text.escape import escape

_TOKENISER = MosesTokenizer(lang="en")


def prepare_english(text: str) -> str:
    # Lowercase last: the tokeniser tells abbreviations from sentence ends by case.
    return escape(_TOKENISER.tokenize(clean(text), escape=False, return_str=True).lower())
