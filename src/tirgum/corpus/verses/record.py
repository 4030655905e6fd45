"""Which links become pairs, and the record of each one that was joined, moved or dropped."""

from typing import NamedTuple

from tirgum.corpus.verses.links import Link, claimed, has_text
from tirgum.corpus.verses.passages import passage_of
from tirgum.text.language import Languages


class Decision(NamedTuple):
    action: str  # kept, joined, moved or dropped
    reason: str = ""


def record_columns(languages: Languages) -> list[str]:
    """Of alignment.tsv."""
    return ["action", *(language.name.lower() for language in languages), "score", "reason"]


def decide(link: Link, languages: Languages) -> Decision:
    for language, rows in zip(languages, link[:2], strict=True):
        if not all(map(has_text, rows)):
            return Decision("dropped", f"the {language.name} has no verse text")
    if not link.left or not link.right:
        return Decision("dropped", f"no {languages[bool(link.left)].name} text matches")

    left, right = claimed(link.left), claimed(link.right)
    if len(link.left) > 1 and len(link.right) > 1:
        return Decision("joined", "the two sides divide these verses differently")
    if len(link.left) == len(link.right) == 1:
        if left == right:
            return Decision("kept")
        if len(left) == len(right):
            return Decision("moved", "the numbering is shifted")
        return Decision("moved", "a range claims verses that it does not hold")
    single = len(link.right) == 1
    name = languages[single].name
    if left == right:
        return Decision("joined", f"the {name} row is a range")
    holds, claims = (left, right) if single else (right, left)
    if len(holds) > len(claims):
        return Decision("joined", f"the {name} row holds more verses than it claims")
    return Decision("joined", f"the {name} row is a range with the wrong numbers")


def record_row(link: Link, decision: Decision, prefix: str) -> list[str]:
    """The cells of `record_columns`, with `prefix` before each reference."""
    score = "" if decision.action == "dropped" else f"{link.score:z.1f}"
    sides = [prefix + str(passage_of(rows)) if rows else "" for rows in link[:2]]
    return [decision.action, *sides, score, decision.reason]
