"""What languages are called, and the scripts that they are written in, by Unicode's CLDR."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global

from tirgum.errors import TirgumError
from tirgum.text.geez import normalise
from tirgum.text.scripts import script_of_code

_OTHER_SPELLINGS = {"ti": ["tigrigna", "tigrina", "ትግሪኛ"], "en": ["እንግሊዘኛ", "ኢንግሊዝኛ", "ኢንግሊሽ"]}
_TAG = re.compile(r"([a-z]{2,3})(?:-([a-z]{4}))?(?:-([a-z]{2}|\d{3}))?((?:-[a-z\d]{1,8})*)")


def name_key(name: str) -> str:
    return normalise(name).casefold()


def standard_tag(name: str) -> str | None:
    """A BCP 47 tag in its usual form, such as `ti-ER` for `tir_er`. None if it is no tag."""
    if not (match := _TAG.fullmatch(name.strip().lower().replace("_", "-"))):
        return None
    code, script, region, rest = match.groups("")
    shorter = get_global("language_aliases").get(code, code)
    code = shorter if len(shorter) < len(code) else code
    return "-".join(filter(None, [code, script.title(), region.upper()])) + rest


def language_tag(name: str) -> str:
    """The tag for a language's English name, or for a tag."""
    codes = {known.casefold(): code for code, known in Locale("en").languages.items()}
    if not (tag := standard_tag(str(name)) or standard_tag(codes.get(str(name).casefold(), ""))):
        raise TirgumError(f"{name!r} is not a language's English name or its code, such as `am`")
    return tag


def find_tag(wanted: str, tags: Iterable[str]) -> str:
    """The tag itself, or else one that is more or less exact, as `ti-ER` is for `ti`; or empty."""
    alike = [
        tag for tag in tags if f"{tag}-".startswith(f"{wanted}-") or wanted.startswith(f"{tag}-")
    ]
    return wanted if wanted in alike else next(iter(alike), "")


@cache
def usual_script(tag: str) -> str:
    """As `scripts` names it: the one in the tag, or else the likeliest. Empty if not known."""
    likeliest = get_global("likely_subtags").get(tag.partition("-")[0], "")
    code = re.search("[A-Z][a-z]{3}", f"{tag} {likeliest}")
    return script_of_code(code[0]) if code else ""


@cache
def language_names(tag: str, *written_in: str) -> frozenset[str]:
    """The keys of a language's names in English and in the languages `written_in`."""
    names, code = [], (standard_tag(tag) or tag).partition("-")[0]
    for other in ("en", *written_in):
        with suppress(UnknownLocaleError, ValueError, KeyError):
            names.append(Locale.parse(other.replace("-", "_")).languages[code])
    return frozenset(map(name_key, [*names, *_OTHER_SPELLINGS.get(code, [])]))


@cache
def english_name(tag: str) -> str:
    code, _, variety = tag.partition("-")
    name = str(Locale("en").languages.get(code, code))
    return f"{name} ({variety})" if variety else name
