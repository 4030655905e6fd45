"""Test text that the user has named is judged like any other, but is never changed."""

from collections.abc import Container, Sequence

from tirgum.corpus.pairs import Pair, verses_in
from tirgum.corpus.trace import DOUBTED, Notes


def in_books(pairs: Sequence[Pair], books: Container[int]) -> set[str]:
    return {pair.id for pair in pairs if any(verse.book in books for verse in verses_in(pair.id))}


def sparing(
    tested: set[str], pairs: Sequence[Pair], cleaned: Sequence[Pair], trace: Notes
) -> tuple[list[Pair], Notes]:
    """What cleaning made of `pairs`, with its work undone for those whose ids are `tested`."""
    kept = {pair.id: pair for pair in cleaned} | {p.id: p for p in pairs if p.id in tested}
    notes = [note._replace(action=DOUBTED) if note.id in tested else note for note in trace.notes]
    origins = {name: places for name, places in trace.origins.items() if name not in tested}
    return [kept[pair.id] for pair in pairs if pair.id in kept], Notes(notes, origins)
