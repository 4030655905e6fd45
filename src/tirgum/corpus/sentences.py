"""Where the sentences of a line of tokens end."""

from collections.abc import Container

from tirgum.text.target import Target

ENGLISH_ENDS = frozenset(".?!")
_CLOSERS = frozenset([")", "&#93;", "»", "›"])
_QUOTES = frozenset("\"'")


def sentence_ends(target: Target) -> frozenset[str]:
    return target.full_stops | frozenset("?!፧؟") | {target.prepare(".")}


def cut_after(marks: Container[str], tokens: str) -> list[str]:
    """Cut a line after each run of the marks. A closing quote or bracket stays with its run."""
    parts: list[list[str]] = [[]]
    open_quotes: set[str] = set()
    ended = False
    for token in tokens.split():
        if ended and not (token in marks or token in _CLOSERS or token in open_quotes):
            parts.append([])
            ended = False
        parts[-1].append(token)
        ended |= token in marks
        if token in _QUOTES:
            open_quotes ^= {token}
    return [" ".join(part) for part in parts]
