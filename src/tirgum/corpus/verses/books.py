"""The books of the Bible: their USFM codes, and the English names that people give them."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tirgum.errors import TirgumError

# A book's code, its name, then other spellings that the start of its name does not give.
# The 66-book canon comes first, in its order. The other books' order is only ours.
_TABLE = """
    GEN genesis gn, EXO exodus, LEV leviticus lv, NUM numbers nm, DEU deuteronomy dt, JOS joshua,
    JDG judges jdgs, RUT ruth rth, 1SA 1samuel 1sm, 2SA 2samuel 2sm, 1KI 1kings 1kgs,
    2KI 2kings 2kgs, 1CH 1chronicles, 2CH 2chronicles, EZR ezra, NEH nehemiah, EST esther, JOB job,
    PSA psalms ps pss, PRO proverbs pr prv, ECC ecclesiastes eccl eccles qoh,
    SNG songofsongs song songofsolomon sos canticles, ISA isaiah, JER jeremiah, LAM lamentations,
    EZK ezekiel, DAN daniel dn, HOS hosea, JOL joel jl, AMO amos, OBA obadiah, JON jonah jnh,
    MIC micah, NAM nahum, HAB habakkuk, ZEP zephaniah, HAG haggai, ZEC zechariah, MAL malachi,
    MAT matthew mt, MRK mark mk, LUK luke lk, JHN john jn, ACT acts actsoftheapostles,
    ROM romans rm, 1CO 1corinthians, 2CO 2corinthians, GAL galatians, EPH ephesians,
    PHP philippians phil, COL colossians, 1TH 1thessalonians, 2TH 2thessalonians, 1TI 1timothy,
    2TI 2timothy, TIT titus, PHM philemon phlm, HEB hebrews, JAS james, 1PE 1peter 1pt,
    2PE 2peter 2pt, 1JN 1john, 2JN 2john, 3JN 3john, JUD jude,
    REV revelation revelations revelationofjohn,
    TOB tobit, JDT judith, ESG esthergreek esthgr addesth, WIS wisdomofsolomon, SIR sirach,
    BAR baruch, LJE letterofjeremiah epjer, S3Y songofthethree prazar, SUS susanna,
    BEL belandthedragon, 1MA 1maccabees, 2MA 2maccabees, 3MA 3maccabees, 4MA 4maccabees,
    1ES 1esdras, 2ES 2esdras, MAN prayerofmanasseh prman, PS2 psalm151 addps, ODA odes,
    PSS psalmsofsolomon psssol, EZA ezraapocalypse, 5EZ 5ezra, 6EZ 6ezra, DAG danielgreek adddan,
    PS3 psalms152, 2BA 2baruch, LBA letterofbaruch, JUB jubilees, ENO enoch 1en, 1MQ 1meqabyan,
    2MQ 2meqabyan, 3MQ 3meqabyan, REP reproof, 4BA 4baruch, LAO laodiceans eplao
"""
_ENTRIES = [entry.split() for entry in _TABLE.split(",")]
_ROMAN = re.compile(r"^i{1,3}(?=[ .])")

BOOKS = [code for code, *_ in _ENTRIES]
CANON_SIZE = 66


@lru_cache(maxsize=1024)
def book_number(name: str) -> int:
    """The number of `GEN`, `Genesis`, `gen.` or `I Sam`, counted from 1."""
    if name in BOOKS:
        return BOOKS.index(name) + 1
    key = re.sub(r"[\W_]", "", _ROMAN.sub(lambda ones: str(len(ones[0])), name.strip().lower()))
    numbered = list(enumerate(_ENTRIES, 1))
    for number, (code, *spellings) in numbered:
        if key == code.lower() or key in spellings:
            return number
    for part in (numbered[:CANON_SIZE], numbered[CANON_SIZE:]):
        found = [number for number, entry in part if len(key) > 1 and entry[1].startswith(key)]
        if len(found) == 1:
            return found[0]
        if found:
            raise TirgumError(f"{name!r} may be {' or '.join(BOOKS[n - 1] for n in found)}")
    raise TirgumError(f"there is no book {name[:40]!r}; use its English name or USFM code")


def book_numbers(names: Iterable[str]) -> list[int]:
    """Each name is a book, or a range of them such as `MAT-REV`."""
    numbers: list[int] = []
    for name in names:
        ends = re.split(r"(?<=[A-Za-z]{2}) ?[-–] ?", name, maxsplit=1)
        if (first := book_number(ends[0])) > (last := book_number(ends[-1])):
            raise TirgumError(f"the range {name} runs backwards")
        numbers += range(first, last + 1)
    return numbers
