"""The whole config, typed and checked. defaults.yaml explains each key."""

import re
from collections.abc import Mapping
from dataclasses import fields, replace
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, TypeAdapter, field_validator

from tirgum.config.files import laid_over, read_config
from tirgum.config.sources import SourceEntry
from tirgum.corpus.entry import Corpus, LanguageTag
from tirgum.errors import TirgumError, errors_at
from tirgum.recipes import RECIPES
from tirgum.recipes.recipe import Recipe
from tirgum.segment.methods import method_class
from tirgum.segment.study.plan import Study
from tirgum.support.settings import Name, Seed, Settings, Unique, refusing_bad_settings
from tirgum.text.language import Language, Languages
from tirgum.text.language_names import find_tag, language_tag

_BEFORE_LANGUAGE = re.compile("-(?=[a-z])")  # a script or a region starts with a capital or a digit


class LanguageEntry(Settings):
    transliterate: bool = False
    lowercase: bool = False


class MosesSettings(Settings):
    decoder: Literal["moses", "moses2"]
    image: str = Field(min_length=1)
    image_moses_root: str = Field(pattern="^/")
    image_mgiza_root: str = Field(pattern="^/")


def parse_direction(text: str) -> list[str]:
    """The tags of the source and the target."""
    names = text.split("-") if text.count("-") == 1 else _BEFORE_LANGUAGE.split(text)
    if len(names) != 2 or len(set(tags := list(map(language_tag, names)))) != 2:
        raise TirgumError(f"{text!r} is not two languages, such as ti-en or en-sr-Latn")
    return tags


def _recipe(name: str, entries: Mapping[str, Any]) -> Recipe:
    """It is of the last kind that it has a particular setting of, and takes the rest from it."""
    own, defaults, known = entries[name], list[Any](), set[str]()
    for kind, recipe in RECIPES.items():
        particular = {field.name for field in fields(recipe)} - known
        if not known or kind == name or (name not in RECIPES and particular & own.keys()):
            chosen, defaults = recipe, [*defaults, entries[kind]]
        known |= particular
    settings = {"recipes": {name: reduce(laid_over, [*defaults, own])}}
    adapter = TypeAdapter(dict[str, dict[str, chosen]], config=ConfigDict(extra="forbid"))  # type: ignore[valid-type]
    found: Recipe = adapter.validate_python(settings)["recipes"][name]
    return found


class Config(Settings):
    results: str = Field(min_length=1)
    corpus: Name
    direction: str | None
    engine: Literal["embedded", "moses"]
    recipe: Name
    seed: Seed
    repeats: int = Field(ge=1, le=100)
    datasets: Annotated[list[Literal["verse", "sent", "pieces"]], Unique]
    schemes: Annotated[list[Name], Unique] = Field(min_length=1)
    segmenters: dict[Name, dict[str, Any]]  # each method has its own settings
    sources: dict[Name, SourceEntry]
    corpora: dict[str, Corpus]
    languages: dict[LanguageTag, LanguageEntry]
    recipes: dict[str, dict[str, Any]]  # each is typed by its recipe
    study: Study
    moses: MosesSettings

    @field_validator("results")
    @classmethod
    def _has_no_braces(cls, results: str) -> str:
        if re.search("[{}]", results):
            raise ValueError(
                "Snakemake takes braces in an output's path for wildcards; "
                "to write inside such a folder, give it as --directory"
            )
        return Path(results).as_posix()

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> Self:
        """With the defaults for whatever these leave out."""
        defaults = read_config()
        with refusing_bad_settings():
            config = cls.model_validate(laid_over(defaults, settings))
            config._check_names()
            # Entries that are not in use are checked too: a misspelt name makes one.
            for name in config.recipes:
                _recipe(name, config.recipes)
            for name, entry in config.segmenters.items():
                if entry != defaults["segmenters"].get(name):  # to spare importing every method
                    with errors_at(f"segmenters.{name}"):
                        config._check_segmenter(entry)
        return config

    def _check_names(self) -> None:
        for key, names, table in (
            ("corpus", [self.corpus], "corpora"),
            ("recipe", [self.recipe], "recipes"),
            ("schemes", self.schemes, "segmenters"),
            ("study.others", self.study.others, "segmenters"),
            ("study.treebank", self.study.treebank or [], "segmenters"),
        ):
            for name in (name for name in names if name not in getattr(self, table)):
                known = ", ".join(getattr(self, table))
                raise TirgumError(f"{key}: `{table}` has no {name!r} ({known})")

    def _check_segmenter(self, entry: Mapping[str, Any]) -> None:
        if "method" in entry:
            keys = {"method", "unlabelled", *method_class(entry["method"]).settings}
            if unknown := ", ".join(sorted(entry.keys() - keys)):
                raise TirgumError(f"method {entry['method']} has no setting {unknown}")
            if not isinstance(entry.get("unlabelled", []), list):
                raise TirgumError("`unlabelled` must be a list of sources")
        elif not entry or any(
            "method" not in self.segmenters.get(str(n), {}) for n in entry.values()
        ):
            raise TirgumError(
                "give a `method`, or for each language an entry with one, as {en: bpe, ti: morph}"
            )

    @property
    def chosen_recipe(self) -> Recipe:
        return _recipe(self.recipe, self.recipes)

    def language(self, tag: str, transliterate: bool = True) -> Language:
        """With its entry of `languages`."""
        own = self.languages.get(find_tag(tag, self.languages), LanguageEntry())
        return replace(Language.named(tag, transliterate), **own.model_dump(exclude_unset=True))

    def language_pair(self) -> tuple[Languages, Languages]:
        """The corpus's two languages in its own order, and then as the source and the target."""
        corpus = self.corpora[self.corpus]
        with errors_at("direction"):
            direction = parse_direction(self.direction) if self.direction else []
        with errors_at(f"corpora.{self.corpus}"):
            tags = corpus.language_tags(direction)
        left, right = (self.language(tag, corpus.transliterate) for tag in tags)
        is_reversed = bool(direction) and find_tag(direction[0], tags) == right.tag
        return (left, right), (right, left) if is_reversed else (left, right)
