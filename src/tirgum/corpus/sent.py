"""The paper's Dataset-2: the pairs whose target side has exactly one full stop."""

from collections.abc import Container, Iterable

from tirgum.corpus.pairs import Pair
from tirgum.corpus.trace import Note
from tirgum.text.target import Target


def single_sentences(
    pairs: Iterable[Pair], lexicon: Container[str], target: Target, notes: list[Note]
) -> list[Pair]:
    """Keep those, and the pairs of the texts that `lexicon` names."""
    kept, full_stops = [], target.full_stops
    for pair in pairs:
        stops = sum(map(full_stops.__contains__, pair.tigrinya.split()))
        if stops == 1 or pair.id.partition(":")[0] in lexicon:
            kept.append(pair)
        else:
            reason = f"the target has {'several full stops' if stops else 'no full stop'}"
            notes.append(Note("dropped", reason, pair.id, "sent"))
    return kept
