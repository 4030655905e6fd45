"""An entry of `corpora`: its settings, its two languages, and the texts that it names."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Discriminator, Field, PositiveInt, Tag, model_validator

from tirgum.corpus.datasets.assemble import DATASETS, SplitPlan
from tirgum.corpus.verses.books import book_numbers
from tirgum.corpus.verses.passages import Passage
from tirgum.errors import TirgumError
from tirgum.support.settings import Name, Seed, Settings, Unique
from tirgum.text.language_names import english_name, find_tag, language_tag

_RESERVED = (*DATASETS, "unlabelled")  # folders beside those of the extra test sets
_ENGLISH, _DEFAULT_PAIR = "en", ["en", "ti"]


def _checked_tag(name: str) -> str:
    try:
        return language_tag(name)
    except TirgumError as error:
        raise ValueError(error) from None


def _by_type(**kinds: Any) -> Any:
    """A union that checks only the member of the value's own type, and so gives one fault."""
    first, *others = (Annotated[kind, Tag(f"[{name}]")] for name, kind in kinds.items())
    for other in others:
        first |= other

    def member(value: object) -> str:
        return f"[{name if (name := type(value).__name__) in kinds else next(iter(kinds))}]"

    return Annotated[first, Discriminator(member)]


LanguageTag = Annotated[str, AfterValidator(_checked_tag)]
Sides = dict[LanguageTag, str]  # a source for each language
_Sources = Annotated[list[str], Unique]
_Text: Any = _by_type(str=Name, dict=Annotated[Sides, Field(min_length=2)])


class Part(Settings):
    """Whole books of the pool, or the last pairs of one of the texts under `train`."""

    books: list[str] = []
    last: PositiveInt | None = None
    of: _Text | None = None

    @model_validator(mode="after")
    def _check(self) -> Self:
        if bool(self.books) == bool(self.last) or bool(self.last) != bool(self.of):
            raise ValueError("give either `books`, or `last` and `of`")
        return self


_HeldOut: Any = _by_type(
    int=PositiveInt, list=Annotated[list[_Text], Field(min_length=1)], dict=Part
)
_Monolingual: Any = _by_type(list=_Sources, dict=dict[LanguageTag, _Sources])


def sources_of(text: str) -> list[str]:
    """A text's name is that of one source with both sides, or of two, joined by `+`."""
    return text.split("+")


class Corpus(Settings):
    """config/defaults.yaml explains each key."""

    sides: Sides = {}  # the keys that are languages
    join: list[_Text] = []
    books: list[str] = []
    train: list[_Text] = []
    lexicon: list[_Text] = []
    background: list[_Text] = []
    monolingual: _Monolingual = []
    test: _HeldOut | None = None
    tune: _HeldOut | None = None
    extra_tests: dict[Name, _Text | None] = {}
    seed: Seed = 1
    always_test: list[str] = []
    language: LanguageTag | None = None
    transliterate: bool = True
    clean: bool = True
    synthetic: bool = False
    repeat_merged_verses: bool = False

    @model_validator(mode="before")
    @classmethod
    def _gather_sides(cls, entry: Any) -> Any:
        if not isinstance(entry, Mapping):
            return entry
        sides = dict(entry.get("sides", {}))
        for key, source in entry.items():
            if key not in cls.model_fields and isinstance(source, str):
                with suppress(TirgumError):
                    sides[key] = language_tag(key) and source
        return {key: entry[key] for key in entry if key not in sides} | {"sides": sides}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if len(self.sides) == 1:
            raise ValueError("one side is named; give a source for the other language too")
        if not (self.sides or self.join or self.train):
            raise ValueError("there is no text to train on; name its two sides, or give `train`")
        for split in ("test", "tune"):
            own = getattr(self, split)
            if not (self.sides or self.join or isinstance(own, list) or getattr(own, "of", None)):
                raise ValueError(
                    f"`{split}` must list its own texts, as there are no sides or `join` to draw "
                    "it from"
                )
        if self.always_test and isinstance(self.test, list | Part):
            raise ValueError(
                "`always_test` needs a test set that is drawn; with books or texts of your own "
                "under `test`, set `always_test: []`"
            )
        for name in set(self.extra_tests) & set(_RESERVED):
            raise ValueError(f"extra_tests: the name {name!r} is taken; choose another")
        return self

    @property
    def data_label(self) -> str:
        """What every score is labelled with."""
        if self.repeat_merged_verses:
            return "leaking"
        return "synthetic" if self.synthetic else "real"

    def language_tags(self, direction: Sequence[str]) -> list[str]:
        """The two, in an order that does not change with the direction: English comes first."""
        held_out = [each for each in (self.test, self.tune) if isinstance(each, list)]
        texts = sum([self.join, self.train, self.lexicon, *held_out], [self.sides])
        tags = [_ENGLISH, self.language] if self.language else []
        for text in [*texts, *self.extra_tests.values()]:
            tags += (
                [tag for tag in text if not find_tag(tag, tags)] if isinstance(text, dict) else []
            )
        tags = tags or list(direction) or _DEFAULT_PAIR
        wanted = [find_tag(tag, tags) for tag in direction] or tags
        if len(chosen := [tag for tag in dict.fromkeys(tags) if tag in wanted]) != 2:
            names = ", ".join(map(english_name, tags))
            raise TirgumError(
                f"it is in {names}, but needs two languages; name each side by its own language, "
                "and set `direction` to two of them"
            )
        return sorted(chosen, key=lambda tag: tag.partition("-")[0] != _ENGLISH)

    def monolingual_in(self, tag: str) -> list[str]:
        """The sources for the language model of this target."""
        if isinstance(self.monolingual, list):
            return self.monolingual
        return list(self.monolingual.get(find_tag(tag, self.monolingual), []))

    def split_plan(self, tags: Sequence[str]) -> SplitPlan:
        def name_of(text: str | Sides) -> str:
            if isinstance(text, str):
                return text
            for tag in (tag for tag in tags if not find_tag(tag, text)):
                raise TirgumError(f"{' and '.join(text.values())}: no side is {english_name(tag)}")
            return "+".join(text[find_tag(tag, text)] for tag in tags)

        def names(texts: object) -> list[str]:
            return list(map(name_of, texts)) if isinstance(texts, list) else []

        held = {"test": self.test, "tune": self.tune}
        parts = {split: each for split, each in held.items() if isinstance(each, Part)}
        plan = SplitPlan(
            pool=names([self.sides] * bool(self.sides) + self.join),
            train=names(self.train),
            lexicon=names(self.lexicon),
            background=names(self.background),
            sizes={split: size for split, size in held.items() if isinstance(size, int)},
            own_texts={split: names(texts) for split, texts in held.items()},
            books={split: book_numbers(part.books) for split, part in parts.items() if part.books},
            tails={
                split: (name_of(part.of), part.last)
                for split, part in parts.items()
                if part.of and part.last
            },
            training_books=book_numbers(self.books),
            extra_tests={name: name_of(text) for name, text in self.extra_tests.items() if text},
            seed=self.seed,
            always_test=[str(Passage.parse(verse)) for verse in self.always_test],
            leaking=self.repeat_merged_verses,
        )
        for text in (text for text in plan.texts if plan.texts.count(text) > 1):
            raise TirgumError(f"the text {text} is named twice, but can serve only one purpose")
        for split, (text, _) in plan.tails.items():
            if text not in plan.train:
                raise TirgumError(f"`{split}` takes pairs of {text}, which is not under `train`")
        for text in (text for text in plan.background if text not in plan.pool + plan.train):
            raise TirgumError(f"`background` names {text}, which is not among the training texts")
        if plan.background and set(plan.pool + plan.train) <= set(plan.background):
            raise TirgumError("`background` names every training text; leave the nearest out")
        if len(set(books := sum(plan.books.values(), []))) < len(books):
            raise TirgumError("a book is named twice under `test` and `tune`")
        return plan
