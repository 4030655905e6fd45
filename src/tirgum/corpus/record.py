"""Which links become pairs, and the record of each one that was joined, moved or dropped."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tirgum.corpus.align import Link, claimed, has_text
from tirgum.corpus.verses import Row, passage_of
from tirgum.tsv import write_tsv


class Decision(NamedTuple):
    action: str  # kept, joined, moved or dropped
    reason: str = ""


def decide(link: Link) -> Decision:
    english, tigrinya, _ = link
    for name, rows in (("English", english), ("Tigrinya", tigrinya)):
        if not all(map(has_text, rows)):
            return Decision("dropped", f"the {name} has no verse text")
    if not english or not tigrinya:
        return Decision("dropped", f"no {'Tigrinya' if english else 'English'} text matches")

    left, right = claimed(english), claimed(tigrinya)
    if len(english) > 1 and len(tigrinya) > 1:
        return Decision("joined", "the two sides divide these verses differently")
    if len(english) == len(tigrinya) == 1:
        if left == right:
            return Decision("kept")
        if len(left) == len(right):
            return Decision("moved", "the numbering is shifted")
        return Decision("moved", "a range claims verses that it does not hold")
    name = "Tigrinya" if len(tigrinya) == 1 else "English"
    if left == right:
        return Decision("joined", f"the {name} row is a range")
    holds, claims = (left, right) if name == "Tigrinya" else (right, left)
    if len(holds) > len(claims):
        return Decision("joined", f"the {name} row holds more verses than it claims")
    return Decision("joined", f"the {name} row is a range with the wrong numbers")


def _references(rows: Sequence[Row]) -> str:
    return str(passage_of(rows)) if rows else ""


def _cells(link: Link, decision: Decision) -> list[str]:
    score = "" if decision.action == "dropped" else f"{link.score:z.1f}"
    sides = _references(link.english), _references(link.tigrinya)
    return [decision.action, *sides, score, decision.reason]


def write_record(path: Path, decided: Sequence[tuple[Link, Decision]]) -> None:
    rows = (_cells(link, decision) for link, decision in decided if decision.action != "kept")
    write_tsv(path, ["action", "english", "tigrinya", "score", "reason"], rows)
