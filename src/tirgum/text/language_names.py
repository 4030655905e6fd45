"""What languages are called, in English and in their own words."""

from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError

from tirgum.text.tigrinya import normalise

_OTHER_SPELLINGS = {"ti": ["tigrigna", "tigrina", "ትግሪኛ"], "en": ["እንግሊዘኛ", "ኢንግሊዝኛ", "ኢንግሊሽ"]}


def name_key(name: str) -> str:
    return normalise(name).casefold()


@cache
def language_names(code: str, *written_in: str) -> frozenset[str]:
    """The keys of a language's names in English and in the languages `written_in`."""
    names, language = [], code.replace("_", "-").split("-")[0].lower()
    with suppress(UnknownLocaleError, ValueError):
        language = Locale.parse(language).language  # tir is ti
    for other in ("en", *written_in):
        with suppress(UnknownLocaleError, ValueError, KeyError):
            names.append(Locale.parse(other.replace("-", "_")).languages[language])
    return frozenset(map(name_key, [*names, *_OTHER_SPELLINGS.get(language, [])]))


def english_name(code: str) -> str:
    with suppress(UnknownLocaleError, ValueError):
        return Locale.parse(code.split("-")[0]).get_language_name("en") or code
    return code
