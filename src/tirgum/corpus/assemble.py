"""From a corpus's texts to its three splits, with no held-out text left in training."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tirgum.corpus.leaks import HeldOut
from tirgum.corpus.pairs import Pair, passage_in
from tirgum.corpus.plan import held_books, own_texts
from tirgum.corpus.split import draw_splits
from tirgum.corpus.trace import Note
from tirgum.errors import TirgumError
from tirgum.text.target import Target

_DEFAULT_SHARE, _DEFAULT_MOST = 20, 1000  # a twentieth of the pool, up to 1,000 pairs

Texts = Mapping[str, Sequence[Pair]]


def joined(texts: Texts, names: Sequence[str]) -> list[Pair]:
    return [pair for name in names for pair in texts[name]]


def make_splits(
    corpus: Mapping[str, Any], texts: Texts, target: Target
) -> tuple[dict[str, list[Pair]], list[Note]]:
    """The splits of a full corpus entry, whose texts are given by name."""
    notes: list[Note] = []
    leaking = corpus["repeat_merged_verses"]
    pool = joined(texts, corpus["pool"])
    pool = list(_repeated(pool, notes)) if leaking else pool
    splits, drawn = _part(pool, corpus, texts, target)

    tests = {f"{name}/test": texts[text] for name, text in corpus["extra_tests"].items()}
    test = {"verse/test": splits["test"]}
    # One draw keeps its two sets at their sizes, with no line in both.
    before_tuning = tests if len(drawn) == 2 else test | tests
    books = held_books(corpus)
    test_books = {split: held for split, held in books.items() if split == "verse/test"}
    tested = HeldOut(before_tuning, target, test_books)
    splits["tune"] = tested.screen(splits["tune"], notes, "a tuning pair")

    held_out = HeldOut(test | {"verse/tune": splits["tune"]} | tests, target, books)
    added = joined(texts, corpus["train"] + corpus["lexicon"])
    splits["train"] = held_out.screen(splits["train"], notes, "a training pair", keep=leaking)
    splits["train"] += held_out.screen(added, notes, "a training pair")

    if not splits["tune"]:
        raise TirgumError("no tuning pair is left: each also stands in a test set")
    if not splits["train"]:
        raise TirgumError(
            "no pair is left to train on: each is held out, or also stands in a tuning or test "
            "set; see `test` and `tune` under `corpora`"
        )
    return splits, notes


def _repeated(pairs: Sequence[Pair], notes: list[Note]) -> Iterator[Pair]:
    """Each pair once for every verse number that it holds."""
    for pair in pairs:
        yield pair
        if passage := passage_in(pair.id):
            first, last = passage
            verses = last.number - first.number + 1 if first.chapter == last.chapter else 2
            for count in range(2, verses + 1):
                name = f"{pair.id}#{count}"
                notes.append(Note("repeated", "the pair holds several verses", name))
                yield pair._replace(id=name)


def _book_of(pair: Pair) -> int | None:
    passage = passage_in(pair.id)
    return passage.first.book if passage else None


def _part(
    pool: list[Pair], corpus: Mapping[str, Any], texts: Texts, target: Target
) -> tuple[dict[str, list[Pair]], dict[str, int]]:
    """The three splits before any leak is removed, and the sizes of those that were drawn."""
    splits, sizes = {}, {}
    default_size = max(1, min(len(pool) // _DEFAULT_SHARE, _DEFAULT_MOST))
    for split in ("test", "tune"):
        if books := held_books(corpus).get(f"verse/{split}"):
            present = set(map(_book_of, pool))
            for name, book in zip(corpus[split]["books"], books, strict=True):
                if book not in present:
                    raise TirgumError(f"`{split}` names {name}, of which the corpus has no verse")
            splits[split] = [pair for pair in pool if _book_of(pair) in books]
            pool = [pair for pair in pool if _book_of(pair) not in books]
        elif names := own_texts(corpus[split]):
            splits[split] = joined(texts, names)
        else:
            sizes[split] = corpus[split] or default_size
    grouped = not corpus["repeat_merged_verses"]
    splits |= draw_splits(pool, sizes, corpus["seed"], corpus["always_test"], grouped, target)
    return splits, sizes
