"""Which links become pairs, and the record of each one that was joined, moved or dropped."""

from typing import NamedTuple

from tirgum.corpus.links import Link, claimed, has_text
from tirgum.corpus.verses import passage_of

RECORD_COLUMNS = ("action", "english", "tigrinya", "score", "reason")  # of alignment.tsv


class Decision(NamedTuple):
    action: str  # kept, joined, moved or dropped
    reason: str = ""


def decide(link: Link) -> Decision:
    english, tigrinya, _ = link
    for name, rows in (("English", english), ("target", tigrinya)):
        if not all(map(has_text, rows)):
            return Decision("dropped", f"the {name} has no verse text")
    if not english or not tigrinya:
        return Decision("dropped", f"no {'target' if english else 'English'} text matches")

    left, right = claimed(english), claimed(tigrinya)
    if len(english) > 1 and len(tigrinya) > 1:
        return Decision("joined", "the two sides divide these verses differently")
    if len(english) == len(tigrinya) == 1:
        if left == right:
            return Decision("kept")
        if len(left) == len(right):
            return Decision("moved", "the numbering is shifted")
        return Decision("moved", "a range claims verses that it does not hold")
    name = "target" if len(tigrinya) == 1 else "English"
    if left == right:
        return Decision("joined", f"the {name} row is a range")
    holds, claims = (left, right) if name == "target" else (right, left)
    if len(holds) > len(claims):
        return Decision("joined", f"the {name} row holds more verses than it claims")
    return Decision("joined", f"the {name} row is a range with the wrong numbers")


def record_row(link: Link, decision: Decision, prefix: str) -> list[str]:
    """The cells of RECORD_COLUMNS, with `prefix` before each reference."""
    score = "" if decision.action == "dropped" else f"{link.score:z.1f}"
    sides = [prefix + str(passage_of(rows)) if rows else "" for rows in link[:2]]
    return [decision.action, *sides, score, decision.reason]
