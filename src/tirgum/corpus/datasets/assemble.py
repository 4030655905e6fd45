"""From a corpus's texts to its three splits, with no held-out text left in training."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from tirgum.corpus.datasets.leaks import HeldOut
from tirgum.corpus.datasets.split import draw_splits
from tirgum.corpus.pairs import Pair, passage_in
from tirgum.corpus.trace import Note
from tirgum.corpus.verses.books import BOOKS
from tirgum.errors import TirgumError
from tirgum.text.language import Languages

DATASETS = ("verse", "sent", "pieces")  # the first two are the paper's Dataset-1 and Dataset-2
SPLITS = ("train", "tune", "test")
_DEFAULT_SHARE, _DEFAULT_MOST = 20, 1000  # a twentieth of the pool, up to 1,000 pairs

Texts = Mapping[str, Sequence[Pair]]


@dataclass(frozen=True)
class SplitPlan:
    """What decides the splits. Texts are given by name, and books by number."""

    pool: list[str]  # the texts that held-out pairs are taken from
    train: list[str]
    lexicon: list[str]
    background: list[str]  # those of the first two that are far from the text to translate
    sizes: dict[str, int]  # this and the next three are by split
    own_texts: dict[str, list[str]]
    books: dict[str, list[int]]
    tails: dict[str, tuple[str, int]]  # a text of `train`, and how many of its last pairs
    training_books: list[int]  # if there are any, the pool keeps only those and the held-out ones
    extra_tests: dict[str, str]
    seed: int
    always_test: list[str]
    leaking: bool

    @property
    def texts(self) -> list[str]:
        held_out = self.own_texts["tune"] + self.own_texts["test"]
        return [*self.pool, *self.train, *self.lexicon, *held_out, *self.extra_tests.values()]

    @property
    def held_books(self) -> dict[str, list[int]]:
        return {f"verse/{split}": books for split, books in self.books.items()}


def joined(texts: Texts, names: Sequence[str]) -> list[Pair]:
    return [pair for name in names for pair in texts[name]]


def make_splits(
    plan: SplitPlan, texts: Texts, languages: Languages
) -> tuple[dict[str, list[Pair]], list[Note]]:
    notes: list[Note] = []
    pool, texts = joined(texts, plan.pool), dict(texts)
    if plan.training_books:
        used, reason = (
            {None, *sum(plan.books.values(), plan.training_books)},
            "its book is not used",
        )
        notes += [Note("dropped", reason, pair.id) for pair in pool if _book_of(pair) not in used]
        pool = [pair for pair in pool if _book_of(pair) in used]
    pool = list(_repeated(pool, notes)) if plan.leaking else pool
    splits, drawn = _part(pool, plan, texts, languages)

    tests = {f"{name}/test": texts[text] for name, text in plan.extra_tests.items()}
    test = {"verse/test": splits["test"]}
    # One draw keeps its two sets at their sizes, with no line in both.
    before_tuning = tests if len(drawn) == 2 else test | tests
    tested = HeldOut(before_tuning, languages, {"verse/test": plan.books.get("test", [])})
    splits["tune"] = tested.screen(splits["tune"], notes, "a tuning pair")

    held_out = HeldOut(test | {"verse/tune": splits["tune"]} | tests, languages, plan.held_books)
    added = joined(texts, plan.train + plan.lexicon)
    splits["train"] = held_out.screen(splits["train"], notes, "a training pair", keep=plan.leaking)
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
    pool: list[Pair], plan: SplitPlan, texts: dict[str, Sequence[Pair]], languages: Languages
) -> tuple[dict[str, list[Pair]], dict[str, int]]:
    """The three splits before any leak is removed, and the sizes of those that were drawn.

    A text of `texts` loses the pairs that are held out from its end.
    """
    splits, sizes = {}, {}
    default_size = max(1, min(len(pool) // _DEFAULT_SHARE, _DEFAULT_MOST))
    for split in ("test", "tune"):
        if books := plan.books.get(split):
            for book in sorted(set(books).difference(map(_book_of, pool))):
                name = BOOKS[book - 1]
                raise TirgumError(f"`{split}` names {name}, of which the corpus has no verse")
            splits[split] = [pair for pair in pool if _book_of(pair) in books]
            pool = [pair for pair in pool if _book_of(pair) not in books]
        elif split in plan.tails:
            name, size = plan.tails[split]
            if size >= len(texts[name]):
                raise TirgumError(f"`{split}` takes {size} pairs of {name}, which has no more")
            texts[name], splits[split] = texts[name][:-size], list(texts[name][-size:])
        elif names := plan.own_texts[split]:
            splits[split] = joined(texts, names)
        else:
            sizes[split] = plan.sizes.get(split, default_size)
    splits |= draw_splits(pool, sizes, plan.seed, languages, plan.always_test, not plan.leaking)
    return splits, sizes
