"""Finding names, and spelling them by their likely sound in Ge'ez letters or in Latin ones.

Rules rewrite a Latin name from left to right into the scheme of `transliterate`, where a consonant
with no vowel is the sixth order. The first rule that matches at a place wins.
"""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tirgum.text.transliterate import to_geez, to_latin

_V, _C = "[aeiouy]", "[b-df-hj-np-tv-xz]"
_AFTER_C = f"(?<={_C})"
_FIRST_VOWEL = f"(?:(?<=^{_C})|(?<=^{_C}{_C}))"

_RULES = [
    # Endings, and groups of letters with a sound of their own.
    ("^mc", "mak"),
    ("tion|ssion", "shen"),
    ("(?<=.)igh", "ay"),
    (f"(?<={_V})gh(?!{_V})", ""),
    ("^kn", "n"),
    ("^wr", "r"),
    ("que$", "k"),
    ("gue$", "g"),
    # A last e is silent in Mike, Kate and Alice, but not in Abebe or Zimbabwe.
    (f"{_FIRST_VOWEL}i(?={_C}es?$)", "ay"),
    (f"{_FIRST_VOWEL}a(?={_C}es?$)", "E"),
    (f"(?:(?<=^{_C}[aiou]{_C})|(?<=^{_C}{_C}{_V}{_C}))e(?=s?$)", ""),
    ("(?:(?<=[cgv])|(?<=[aio]n|or|op|[eo]s|at|id)|(?<=ill|ett|ann))e$", ""),
    (f"(?:(?<=e{_C})|(?<=ess))e$", "e"),
    ("(?<=[bdgkpt])le$", "l"),
    ("gn$", "N"),
    ("geo", "jo"),
    (f"(?<=...){_AFTER_C}on$", "en"),
    # Consonants.
    ("t?ch(?=[rl])|ck|cc(?![eiy])|c(?![eiyh])", "k"),
    ("sc?h", "sh"),
    ("t?ch", "c"),
    ("sc(?=[eiy])|c", "s"),
    ("ph", "f"),
    ("ts(?=[aeiou])", "x"),
    ("th", "t"),
    ("wh", "w"),
    ("kh", "k"),
    ("zh", "Z"),
    ("gh", "g"),
    (f"(?<={_V})h(?!{_V})", ""),
    ("qua", "kWa"),
    ("qu(?=[eio])", "kw"),
    ("gua", "gWa"),
    ("^x", "z"),
    ("x", "ks"),
    ("d?g(?=e$|y)|^g(?=e)|dj", "j"),
    (f"(?<={_V})s(?=ia)", "z"),
    (f"(?P<double>{_C})(?=(?P=double))", ""),
    # Vowels.
    (f"^eu|^u(?=[nt]{_V})", "yu"),
    ("ee|ea(?!$|h$|n$)", "i"),
    ("oo|ou", "u"),
    ("oa(?!$|h$)|ow$", "o"),
    ("au|aw(?![aeiou])", "aw"),
    ("ew(?![aeiou])", "iw"),
    ("aa", "a"),
    (f"{_AFTER_C}e(?=an?$)", "Iy"),
    ("ai|ay(?![aeiou])", "ay"),
    ("(?<=..)(?:ey|ie)$", "i"),
    ("ei|ey(?![aeiou])", "ey"),
    ("oi", "oy"),
    (f"{_AFTER_C}[iy](?=[aeou])", "Iy"),
    (f"{_AFTER_C}u(?=[aei])", "Iw"),
    (f"{_AFTER_C}y|^y(?={_C})", "i"),
    ("(?<=[aeiou])e|^e|e$|e(?=[lt]h?$|[aou])", "E"),
]
_RULE = re.compile("".join(f"(?P<rule{n}>{old})|" for n, (old, _) in enumerate(_RULES)) + ".")
_SPELLINGS = {f"rule{n}": spelling for n, (_, spelling) in enumerate(_RULES)}
_UNACCENTED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "e", "œ": "e", "ı": "i", "'": ""})

_OPENERS = frozenset(["", *".?!:;\"'‹«([-–—•", "..."])  # a sentence may begin after these

# From our Latin scheme to the letters that English uses for such a name.
_TO_READABLE = [
    (r"(?<![A-Za-z])(?:O?I)", "i"),
    (r"(?<![A-Za-z])e", "a"),
    (r"(?<![A-Za-z])((?:sh|[^\WaeiouEI]))I(?=(?:sh|[^\WaeiouEI])I|[^\WaeiouEIrly])", r"\1i"),
    (r"IyI|Iy(?=[aeouE])", "i"),
    (r"IwI", "u"),
    (r"(?<=[aeiouEI])O?I", "e"),
    (r"W(?![aeiE])", "u"),
]
_READABLE_LETTERS = str.maketrans(
    {"I": "", "O": "", "q": "k", "Q": "k", "K": "k", "x": "ts", "c": "ch", "C": "ch", "N": "ny"}
    | {"Z": "zh", "{": "", "}": ""}
)


class Sound(NamedTuple):
    start: int  # of its letters in the name
    end: int
    spelling: str


def sounds_of(part: str) -> list[Sound]:
    """Lowercase letters in the groups that the rules read, each spelt in our Latin scheme."""
    return [
        Sound(*match.span(), _SPELLINGS.get(str(match.lastgroup), match[0]))
        for match in _RULE.finditer(part)
    ]


def by_rules(part: str) -> str:
    return "".join(sound.spelling for sound in sounds_of(part))


def spell_name(name: str, spell_part: Callable[[str], str] = by_rules) -> str | None:
    """The name in Ge'ez letters, or None if it holds more than Latin letters and hyphens."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_UNACCENTED)
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if not re.fullmatch("[a-z][a-z-]*", plain):
        return None
    return re.sub("[a-z]+", lambda part: to_geez(spell_part(part[0])), plain)


def _romanise_run(run: re.Match[str]) -> str:
    latin = to_latin(run[0])
    for pattern, spelling in _TO_READABLE:
        latin = re.sub(pattern, spelling, latin)
    return latin.translate(_READABLE_LETTERS).capitalize()


def romanise(text: str) -> str:
    """Each word in Ge'ez letters as a name in Latin ones: `ኦባማ` is Obama."""
    return re.sub("[\u1200-\u135a]+", _romanise_run, text)


def is_name(tokens: Sequence[str], place: int, is_common_word: Callable[[str], bool]) -> bool:
    """Obama, McKay and al-Shabaab are names; NASA, iPhone and a lone initial are not.

    At the start of a sentence or in a heading a capital says nothing, so a dictionary decides.
    """
    word = tokens[place]
    if not any(part[:1].isupper() and part[-1].islower() for part in word.split("-")):
        return False
    before = tokens[place - 1] if place else ""
    opens = before in _OPENERS or before.isdigit() and place == 1
    words = [token for token in tokens[max(place - 6, 0) : place + 7] if token.isalpha()]
    in_heading = sum(map(str.istitle, words)) > 2 and not any(w[3:] for w in words if w.islower())
    return not ((opens or in_heading) and is_common_word(word))
