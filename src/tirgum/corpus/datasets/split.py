"""The seeded draw of test and tuning pairs."""

import hashlib
from collections.abc import Iterable, Iterator, Mapping, Sequence

from scipy.cluster.hierarchy import DisjointSet

from tirgum.corpus.datasets.leaks import Wording
from tirgum.corpus.pairs import Pair, passage_in, verses_in
from tirgum.corpus.verses.passages import Passage
from tirgum.errors import TirgumError
from tirgum.text.language import Languages


def _groups(pairs: Sequence[Pair]) -> list[list[int]]:
    """The places of pairs that share a side's text, directly or through other pairs."""
    groups = DisjointSet(range(len(pairs)))
    first_with: dict[tuple[int, str], int] = {}
    for place, pair in enumerate(pairs):
        for text in enumerate(pair.tokens):
            groups.merge(place, first_with.setdefault(text, place))
    return [sorted(group) for group in groups.subsets()]


def _likenesses(pairs: Iterable[Pair], sides: Sequence[Wording]) -> Iterator[object]:
    """What makes two pairs the same though their text differs: a side's words, or a verse."""
    for pair in pairs:
        for side, tokens in zip(sides, pair.tokens, strict=True):
            yield side, "".join(side.parse(tokens)[0]) or tokens
        yield from verses_in(pair.id)


def _places_of(references: Sequence[str], pairs: Sequence[Pair]) -> set[int]:
    passages = [passage_in(pair.id) for pair in pairs] if references else []
    places = set()
    for wanted in map(Passage.parse, references):
        found = {n for n, passage in enumerate(passages) if passage and passage.overlaps(wanted)}
        if not found:
            raise TirgumError(f"always_test names {wanted}, which no pair of the corpus holds")
        places |= found
    return places


def _rank_key(pair: Pair) -> str:
    """What a pair is ranked by: its first verse or its text, which no other pair's fate moves."""
    passage = passage_in(pair.id)
    repeat = "".join(pair.id.partition("#")[1:])
    return f"{Passage(passage.first, passage.first)}{repeat}" if passage else pair.left


def draw_splits(
    pairs: Sequence[Pair],
    sizes: Mapping[str, int],
    seed: int,
    languages: Languages,
    always_test: Sequence[str] = (),
    grouped: bool = True,
) -> dict[str, list[Pair]]:
    """Fill the splits of `sizes` in turn, and leave the rest as `train`, each in corpus order.

    If `grouped`, pairs that share a side stay in one split, and no two held-out splits have pairs
    that are alike.
    """
    fixed = _places_of(always_test, pairs)

    def rank(group: list[int]) -> tuple[bool, bytes]:
        key = f"{seed} {_rank_key(pairs[group[0]])}"
        return fixed.isdisjoint(group), hashlib.sha256(key.encode()).digest()

    room = {**sizes, "train": len(pairs)}
    places: dict[str, list[int]] = {split: [] for split in room}
    sides, held_by = list(map(Wording, languages)), dict[object, str]()
    groups = _groups(pairs) if grouped else [[n] for n in range(len(pairs))]
    for group in sorted(groups, key=rank):
        split = next(split for split in room if len(group) <= room[split])
        if grouped and split != "train":
            likenesses = list(_likenesses((pairs[place] for place in group), sides))
            if any(held_by.get(likeness, split) != split for likeness in likenesses):
                split = "train"  # from which it is removed as a leak
            else:
                held_by |= dict.fromkeys(likenesses, split)
        room[split] -= len(group)
        places[split] += group

    if not fixed.issubset(places.get("test", ())):
        raise TirgumError(
            f"always_test's verses and their repeats are more than test: {sizes['test']}"
        )
    if any(room[split] for split in sizes):
        wanted = " and ".join(f"{size} {split} pairs" for split, size in sizes.items())
        raise TirgumError(
            f"{len(pairs)} pairs are too few for {wanted}, with no text in two splits; "
            "lower `test` and `tune` under `corpora`"
        )
    return {split: [pairs[place] for place in sorted(found)] for split, found in places.items()}
