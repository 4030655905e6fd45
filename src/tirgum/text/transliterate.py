"""Ge'ez script to the papers' Latin scheme (SERA, with `I` for the sixth order) and back.

Braces make the mapping exact: Latin letters and ASCII marks in the Ge'ez text are kept as
`{COVID}`, a literal `{` is doubled, and `{}` parts `kW{}a` (ኵኣ) from `kWa` (ኳ).
"""

import re

_VOWELS = ("e", "u", "i", "a", "E", "I", "o", "Wa")
_LABIAL_VOWELS = {0: "We", 2: "Wi", 3: "Wa", 4: "WE", 5: "W"}

# The first letter of each row of the syllabary, and its consonant.
_ROWS_OF_EIGHT = "ለl ሐH መm ረr ሰs ሸsh በb ቨv ተt ቸc ነn ኘN አ ዘz ዠZ ደd ጀj ጠT ጨC ጰP ጸx ፈf ፐp"
_ROWS_OF_SEVEN = "ሀh ቀq ቐQ ከk ኸK ወw ዐO የy ገg"
_LABIAL_ROWS = "ቈq ቘQ ኈh ኰk ዀK ጐg"


def _letters(rows: str, vowels: dict[int, str]) -> dict[str, str]:
    return {
        chr(ord(row[0]) + order): row[1:] + vowel
        for row in rows.split()
        for order, vowel in vowels.items()
    }


LETTERS = (
    _letters(_ROWS_OF_EIGHT, dict(enumerate(_VOWELS)))
    | _letters(_ROWS_OF_SEVEN, dict(enumerate(_VOWELS[:7])))
    | _letters(_LABIAL_ROWS, _LABIAL_VOWELS)
)
MARKS = {"።": ".", "፡": ":", "፣": ",", "፤": ";", "፧": "?"}
GEEZ_MARKS = {latin: geez for geez, latin in MARKS.items()}

# Letters that sound alike share one spelling, so that a word is one type however it was typed.
HOMOPHONES = str.maketrans("ሠሡሢሣሤሥሦሧኀኁኂኃኄኅኆፀፁፂፃፄፅፆ", "ሰሱሲሳሴስሶሷሀሁሂሃሄህሆጸጹጺጻጼጽጾ")


def _outside_numbers(marks: str) -> str:
    """A pattern for the marks, except between digits, where `3.5` and `2፡19` stay as they are."""
    return rf"(?<![0-9])[{marks}]|[{marks}](?![0-9])"


_GEEZ_MARK = _outside_numbers("".join(MARKS))
_ASCII_MARK = _outside_numbers("".join(MARKS.values()))
_NEEDS_CONTEXT = re.compile(
    rf"(?P<literal>(?:[A-Za-z]|{_ASCII_MARK})+)|(?P<mark>{_GEEZ_MARK})|\{{"
    r"|(?<=[ቍቝኍኵዅጕ])(?=[አኢኣኤ])"
)
_TO_LATIN = str.maketrans(LETTERS)

_TO_GEEZ = {latin: geez for geez, latin in (LETTERS | MARKS).items()} | {"{{": "{"}
# A decoder can strand a consonant without its vowel, or pair one that has no labial form with W.
_TO_GEEZ |= {latin[:-1]: geez for geez, latin in LETTERS.items() if latin[1:].endswith("I")}
_TO_GEEZ |= {"W": "ው"}
_SYLLABLES = "|".join(sorted(filter(str.isalpha, _TO_GEEZ), key=len, reverse=True))
_LATIN_UNIT = re.compile(rf"{_SYLLABLES}|{_ASCII_MARK}|\{{\{{|\{{(?P<literal>[A-Za-z.:,;?]*)\}}")


def _mark_up(match: re.Match[str]) -> str:
    if match["mark"]:
        return MARKS[match[0]]
    return "{{" if match[0] == "{" else f"{{{match[0]}}}"


def to_latin(text: str) -> str:
    return _NEEDS_CONTEXT.sub(_mark_up, text.translate(HOMOPHONES)).translate(_TO_LATIN)


def to_geez(text: str) -> str:
    return _LATIN_UNIT.sub(lambda match: _TO_GEEZ.get(match[0]) or match["literal"], text)


def consonants(latin: str) -> str:
    """Of transliterated text. `W` only rounds the consonant before it."""
    return re.sub("[aeiouEIW]", "", latin)
