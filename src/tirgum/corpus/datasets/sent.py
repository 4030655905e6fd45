"""The paper's Dataset-2: the pairs whose second language has exactly one full stop."""

from collections.abc import Container, Iterable

from tirgum.corpus.pairs import Pair
from tirgum.corpus.trace import Note
from tirgum.text.language import Languages


def single_sentences(
    pairs: Iterable[Pair], lexicon: Container[str], languages: Languages, notes: list[Note]
) -> list[Pair]:
    """Keep those, and the pairs of the texts that `lexicon` names."""
    kept, full_stops = [], languages[1].full_stops
    for pair in pairs:
        stops = sum(map(full_stops.__contains__, pair.right.split()))
        if stops == 1 or pair.id.partition(":")[0] in lexicon:
            kept.append(pair)
        else:
            reason = (
                f"the {languages[1].name} has {'several full stops' if stops else 'no full stop'}"
            )
            notes.append(Note("dropped", reason, pair.id, "sent"))
    return kept
