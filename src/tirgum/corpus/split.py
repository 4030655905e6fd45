"""The seeded draw of test and tuning pairs, and the paper's single-sentence dataset."""

import hashlib
from collections.abc import Sequence

from scipy.cluster.hierarchy import DisjointSet

from tirgum.corpus.pairs import Pair
from tirgum.corpus.verses import Passage
from tirgum.errors import TirgumError
from tirgum.text.tigrinya import FULL_STOP
from tirgum.text.transliterate import to_latin

_FULL_STOP_TOKEN = to_latin(FULL_STOP)


def is_one_sentence(pair: Pair) -> bool:
    return pair.tigrinya.split().count(_FULL_STOP_TOKEN) == 1


def _groups(pairs: Sequence[Pair]) -> list[list[int]]:
    """The places of pairs that share a side's text, directly or through other pairs."""
    groups = DisjointSet(range(len(pairs)))
    first_with: dict[tuple[str, str], int] = {}
    for place, pair in enumerate(pairs):
        for text in (("en", pair.english), ("ti", pair.tigrinya)):
            groups.merge(place, first_with.setdefault(text, place))
    return [sorted(group) for group in groups.subsets()]


def _places_of(references: Sequence[str], pairs: Sequence[Pair]) -> set[int]:
    passages = [Passage.parse(pair.id) for pair in pairs]
    places = set()
    for wanted in map(Passage.parse, references):
        found = {place for place, passage in enumerate(passages) if passage.overlaps(wanted)}
        if not found:
            raise TirgumError(f"always_test names {wanted}, which no pair of the corpus holds")
        places |= found
    return places


def draw_splits(
    pairs: Sequence[Pair], test: int, tune: int, seed: int, always_test: Sequence[str] = ()
) -> dict[str, list[Pair]]:
    """Part the pairs into train, tune and test, each in corpus order."""
    fixed = _places_of(always_test, pairs)

    def rank(group: list[int]) -> tuple[bool, bytes]:
        # A group's rank depends on no other group, so a changed pair moves hardly any others.
        first_verse = pairs[group[0]].id.partition("-")[0]
        return fixed.isdisjoint(group), hashlib.sha256(f"{seed} {first_verse}".encode()).digest()

    room = {"test": test, "tune": tune, "train": len(pairs)}
    places: dict[str, list[int]] = {split: [] for split in room}
    for group in sorted(_groups(pairs), key=rank):
        split = next(split for split in room if len(group) <= room[split])
        room[split] -= len(group)
        places[split] += group

    if not fixed.issubset(places["test"]):
        raise TirgumError(f"always_test's verses and their repeats are more than test: {test}")
    if room["test"] or room["tune"] or not places["train"]:
        raise TirgumError(
            f"{len(pairs)} pairs are too few for {test} test and {tune} tuning pairs, with no text "
            "in two splits and some left to train on; lower `test` and `tune` under `corpora`"
        )
    return {split: [pairs[place] for place in sorted(found)] for split, found in places.items()}
