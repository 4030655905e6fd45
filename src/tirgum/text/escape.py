"""XML entities for the characters that mean something to Moses or to morpheme marks."""

import re

_ENTITIES = {
    "&": "&amp;",
    "|": "&#124;",
    "<": "&lt;",
    ">": "&gt;",
    "[": "&#91;",
    "]": "&#93;",
    "*": "&#42;",
    "+": "&#43;",
}
_ESCAPES = str.maketrans(_ENTITIES)
_CHARACTERS = {entity: character for character, entity in _ENTITIES.items()}
_ENTITY = re.compile("|".join(_CHARACTERS))


def escape(text: str) -> str:
    return text.translate(_ESCAPES)


def unescape(text: str) -> str:
    return _ENTITY.sub(lambda match: _CHARACTERS[match[0]], text)


def is_punctuation(token: str) -> bool:
    """Whether an escaped token has no letter or digit, as `&amp;` has none."""
    return not any(map(str.isalnum, unescape(token)))
