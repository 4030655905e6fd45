"""What an entry of `corpora` asks for: its defaults, and the texts that it names."""

from collections.abc import Mapping
from typing import Any

from tirgum.corpus.books import book_number
from tirgum.corpus.verses import Passage
from tirgum.errors import TirgumError

KINDS = ("verse", "sent", "pieces")  # of dataset
SIDES = ("english", "tigrinya")

_DEFAULTS: dict[str, Any] = {
    "join": [],
    "train": [],
    "lexicon": [],
    "monolingual": [],
    "test": None,
    "tune": None,
    "extra_tests": {},
    "seed": 1,
    "always_test": [],
    "language": "ti",
    "transliterate": True,
    "clean": True,
    "synthetic": False,
    "repeat_merged_verses": False,
}
SPLIT_SETTINGS = (  # the keys of a full corpus that decide its splits
    *("pool", "train", "lexicon", "test", "tune", "extra_tests"),
    *("seed", "always_test", "repeat_merged_verses"),
)
_RESERVED = (*KINDS, "unlabelled")  # folders beside those of the extra test sets


def text_name(entry: str | Mapping[str, str]) -> str:
    """A parallel text is one source with both sides, or two, named `ENGLISH+TIGRINYA`."""
    return entry if isinstance(entry, str) else "+".join(entry[side] for side in SIDES)


def sources_of(text: str) -> list[str]:
    return text.split("+")


def full_corpus(entry: Mapping[str, Any]) -> dict[str, Any]:
    """The entry with every key, and each text by its name. `pool` lists the texts to draw from."""
    corpus = _DEFAULTS | dict(entry)
    for key in ("join", "train", "lexicon", "test", "tune"):
        if isinstance(corpus[key], list):
            corpus[key] = list(map(text_name, corpus[key]))
    tests = corpus["extra_tests"].items()
    corpus["extra_tests"] = {name: text_name(text) for name, text in tests if text is not None}
    corpus["pool"] = ([text_name(entry)] if "english" in entry else []) + corpus["join"]
    _check(corpus)
    return corpus


def own_texts(split: object) -> list[str]:
    """The texts of a `test` or `tune` setting; none if that split comes out of the pool."""
    return split if isinstance(split, list) else []


def texts_of(corpus: Mapping[str, Any]) -> list[str]:
    """Every parallel text of a full corpus, the pool first."""
    held_out = own_texts(corpus["tune"]) + own_texts(corpus["test"])
    training = corpus["pool"] + corpus["train"] + corpus["lexicon"]
    return [*training, *held_out, *corpus["extra_tests"].values()]


def held_books(corpus: Mapping[str, Any]) -> dict[str, list[int]]:
    """The numbers of the books that `verse/test` and `verse/tune` hold out whole."""
    return {
        f"verse/{split}": list(map(book_number, corpus[split]["books"]))
        for split in ("test", "tune")
        if isinstance(corpus[split], Mapping)
    }


def cleaning_of(corpus: Mapping[str, Any], text: str) -> dict[str, Any]:
    """The settings by which one text of a full corpus is cleaned."""
    tests = own_texts(corpus["test"]) + list(corpus["extra_tests"].values())
    return {
        "clean": corpus["clean"],
        "is_lexicon": text in corpus["lexicon"],
        "is_test": text in tests,
        "test_books": held_books(corpus).get("verse/test", []) if text in corpus["pool"] else [],
    }


def data_label(corpus: Mapping[str, Any]) -> str:
    """What every score of a full corpus is labelled with."""
    if corpus["repeat_merged_verses"]:
        return "leaking"
    return "synthetic" if corpus["synthetic"] else "real"


def _check(corpus: Mapping[str, Any]) -> None:
    texts = texts_of(corpus)
    for text in texts:
        if texts.count(text) > 1:
            raise TirgumError(f"the text {text} is named twice, but can serve only one purpose")
    if not corpus["pool"] and not corpus["train"]:
        raise TirgumError("there is no text to train on; give `english` and `tigrinya`, or `train`")
    for split in ("test", "tune"):
        if not corpus["pool"] and not own_texts(corpus[split]):
            raise TirgumError(
                f"`{split}` must list its own texts, as there is no `english`, `tigrinya` or "
                "`join` to draw it from"
            )
    books = [book for held in held_books(corpus).values() for book in held]
    if len(set(books)) < len(books):
        raise TirgumError("a book is named twice under `test` and `tune`")
    for verse in corpus["always_test"]:
        Passage.parse(verse)
    if corpus["always_test"] and isinstance(corpus["test"], list | dict):
        raise TirgumError(
            "`always_test` needs a test set that is drawn; with books or texts of your own "
            "under `test`, set `always_test: []`"
        )
    for name in corpus["extra_tests"]:
        if name in _RESERVED:
            raise TirgumError(f"extra_tests: the name {name!r} is taken; choose another")
