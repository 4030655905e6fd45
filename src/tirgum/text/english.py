"""Raw English to lowercased, escaped tokens."""

import re
from collections.abc import Container

from sacremoses import MosesTokenizer

from tirgum.text.clean import clean
from tirgum.text.escape import escape

_TOKENISER = MosesTokenizer(lang="en")

_IN_FULL = {"'t": "not", "'re": "are", "'ve": "have", "'ll": "will", "'m": "am", "'d": "would"}
_NEGATED = {"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
_CONTRACTION = re.compile(r"\b([a-z]+)(?:n('t)|('re|'ve|'ll|'m|'d))\b", re.IGNORECASE | re.ASCII)


def spell_out(text: str, known: Container[str]) -> str:
    """Write `don't` as `do not`, and the like, unless its ending is among the known tokens."""

    def in_full(match: re.Match[str]) -> str:
        word, ending = match[1], (match[2] or match[3]).lower()
        if ending in known:
            return match[0]
        return f"{_NEGATED.get(word.lower(), word) if match[2] else word} {_IN_FULL[ending]}"

    return _CONTRACTION.sub(in_full, clean(text))


def english_tokens(text: str) -> list[str]:
    """Tokens as they were written. The tokeniser tells abbreviations from sentence ends by case."""
    return list(_TOKENISER.tokenize(clean(text), escape=False))


def prepare_english(text: str) -> str:
    return escape(" ".join(english_tokens(text)).lower())
