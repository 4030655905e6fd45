"""Refusing files whose scores would mean nothing, such as two in different scripts."""

import re
from collections.abc import Sequence
from pathlib import Path

from tirgum.errors import TirgumError
from tirgum.segment.marks import group_words
from tirgum.text.scripts import main_script, script_name, script_share

_LEAST_SCRIPT_SHARE = 0.1  # of a system's letters; a poor one may copy most words
_SIXTH_ORDER = re.compile(r"[a-z]I")
_GLUED_END, _PARTED_END = re.compile(r"\w\w[.?!።፧]$"), re.compile(r" [.?!።፧]$")


def _marked_share(lines: Sequence[str]) -> float:
    words = [word for line in lines for word in group_words(line.split())]
    return sum(len(word) > 1 for word in words) / max(len(words), 1)


def _transliterated_share(lines: Sequence[str]) -> float:
    words = " ".join(lines).split()
    return sum(bool(_SIXTH_ORDER.search(word)) for word in words) / max(len(words), 1)


def _mostly_ending_in(end: re.Pattern[str], files: dict[Path, list[str]]) -> list[Path]:
    return [
        path
        for path, lines in files.items()
        if 2 * sum(bool(end.search(line)) for line in lines) > len(lines)
    ]


def check_comparable(files: dict[Path, list[str]], plain: bool) -> None:
    """The first file is the reference. `plain` is whether they are to be scored as plain text."""
    (reference, wanted), *outputs = files.items()
    script = main_script(" ".join(wanted))
    for path, lines in outputs:
        share = script_share(text := " ".join(lines), script)
        if script and share is not None and share < _LEAST_SCRIPT_SHARE:
            raise TirgumError(
                f"{reference} is in {script_name(script)} script but {path} is in "
                f"{script_name(main_script(text))}; `tirgum transliterate` turns one into the other"
            )

    written = {path: lines for path, lines in files.items() if any(lines)}
    marked = {path: _marked_share(lines) for path, lines in written.items()}
    cut, whole = max(marked, key=marked.__getitem__), min(marked, key=marked.__getitem__)
    if marked[cut] > 0.1 and (plain or marked[whole] < 0.005):
        rival = "--plain scores" if plain else f"{whole} has"
        raise TirgumError(
            f"{cut} has marked morphemes but {rival} whole words; `tirgum desegment` joins them"
        )
    for path, lines in written.items() if plain else ():
        if _transliterated_share(lines) > 0.25:
            raise TirgumError(
                f"{path} is Ge'ez in Latin letters, which scores far higher than plain text; "
                "leave out --plain, or put it back with `tirgum desegment --to geez`"
            )
    if not plain:
        glued, parted = (_mostly_ending_in(end, written) for end in (_GLUED_END, _PARTED_END))
        if glued and parted:
            raise TirgumError(
                f"{parted[0]} is tokenised but {glued[0]} is plain text; give the tokens of both, "
                "or the plain text of both with --plain"
            )
