"""The clean-up that text in any language needs."""

import html
import html.entities
import re
import unicodedata

# Controls that are not white space, soft hyphens, zero-width characters and direction marks.
_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
    # A joiner is part of the spelling in the scripts from Arabic to Myanmar, Khmer and Mongolian.
    "|(?<![\u0620-\u0963\u0970-\u109f\u1780-\u18af])[\u200c\u200d]"
)
# The ligatures of text copied from a PDF, and the full-width forms of ASCII.
_TYPOGRAPHIC = map(chr, [*range(0xFB00, 0xFB07), *range(0xFF01, 0xFF5F)])
_PLAIN_FORMS = str.maketrans("‘’‛ʼ´`“”‟", "''''''" + '"""') | {
    ord(form): unicodedata.normalize("NFKC", form) for form in _TYPOGRAPHIC
}
# A tokeniser may have put spaces inside an entity. Without its `;`, `&amp` is text.
_ENTITY = re.compile(r"& ?(amp|apos|quot|lt|gt|#\d{1,7}) ?;|&(#x[0-9a-fA-F]{1,6}|[a-zA-Z]{2,8});")
_SPLIT_MARK = re.compile(r" @([-,.])@ ")  # as in Moses' `well @-@ known`


def clean(text: str) -> str:
    """Drop invisible characters, give each character its plain form and leave single spaces."""
    visible = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(visible.translate(_PLAIN_FORMS).split())


def _character(entity: re.Match[str]) -> str:
    name = entity[1] or entity[2]
    is_known = name.startswith("#") or f"{name};" in html.entities.html5
    return html.unescape(f"&{name};") if is_known else entity[0]


def without_escapes(text: str) -> str:
    """Clean text as it was before HTML or a tokeniser escaped it, once or twice."""
    text = clean(text)
    if "&" in text:
        text = clean(_ENTITY.sub(_character, _ENTITY.sub(_character, text)))
    return _SPLIT_MARK.sub(r"\1", text)
