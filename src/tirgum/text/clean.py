"""The clean-up that text in any language needs."""

import re
import unicodedata

# Controls that are not white space, soft hyphens, zero-width characters and direction marks.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
_STRAIGHT_QUOTES = str.maketrans("‘’ʼ`“”", "''''\"\"")


def clean(text: str) -> str:
    """Drop invisible characters, compose accents, straighten quotes and leave single spaces."""
    visible = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(visible.translate(_STRAIGHT_QUOTES).split())
