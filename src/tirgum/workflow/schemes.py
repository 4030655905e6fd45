"""Which languages each scheme cuts and by which method, and what its segmenters are learnt from."""

from collections.abc import Mapping
from typing import Any

from tirgum.config.settings import Config
from tirgum.errors import TirgumError, errors_at
from tirgum.recipes.recipe import Recipe
from tirgum.segment.labels import labels_path
from tirgum.segment.methods import full_settings, method_class
from tirgum.segment.study.plan import Study
from tirgum.text.language import Language, Languages, richest
from tirgum.text.language_names import find_tag, language_tag
from tirgum.workflow.paths import Paths, fill

_UNSEGMENTED = "none"


def files_of(entry: Mapping[str, Any], language: Language) -> list[str]:
    """Check an entry of `segmenters`, and give the files that it reads besides text."""
    settings = full_settings(entry, language)
    labels = [labels_path(settings)] if "labels" in settings else []
    files = labels + method_class(settings["method"]).input_files(settings)
    for path in (path for path in files if not path.is_file()):
        raise TirgumError(f"{path}: no such file")
    return list(map(str, files))


class Schemes:
    def __init__(self, config: Config, languages: Languages, recipe: Recipe, paths: Paths) -> None:
        self._entries, self._recipe, self._paths = config.segmenters, recipe, paths
        self._languages, self._rich = languages, richest(languages)
        self.names, self.unlabelled = config.schemes, list[tuple[str, str]]()
        for scheme in self.names:
            with errors_at(f"segmenters.{scheme}"):
                for language, name in self.parts(scheme).items():
                    files_of(entry := self.entry(name, language), language)
                    self.unlabelled += [
                        (one, language.suffix) for one in entry.get("unlabelled", [])
                    ]
        self.languages = [one for one in languages if any(one in self.parts(n) for n in self.names)]
        self.main = self._rich[-1]  # the language of segmenter.json, and of the segmenter study
        self.shown = self.main if self.main in self.languages else self.languages[0]
        self.baseline = min(
            self.names, key=lambda name: any(self.is_set_to_cut(name, one) for one in languages)
        )

    def parts(self, scheme: str) -> dict[Language, str]:
        """The languages that it applies to, each with the entry that has its method."""
        if "method" in (entry := self._entries[scheme]):
            return dict.fromkeys(self._rich, scheme)
        by_tag = {language.tag: language for language in self._languages}
        named = {find_tag(language_tag(key), by_tag): name for key, name in entry.items()}
        if "" in named:
            raise TirgumError(f"the corpus has only {' and '.join(by_tag)}, not {', '.join(entry)}")
        return {language: named[tag] for tag, language in by_tag.items() if tag in named}

    def entry(self, name: str, language: Language) -> dict[str, Any]:
        """A recipe may cut the words that a scheme leaves whole."""
        if self._entries[name]["method"] == _UNSEGMENTED and language in self._rich:
            return {"method": self._recipe.default_method(language)}
        return self._entries[name]

    def is_set_to_cut(self, scheme: str, language: Language) -> bool:
        name = self.parts(scheme).get(language)
        return name is not None and self._entries[name]["method"] != _UNSEGMENTED

    def cuts(self, scheme: str, language: Language) -> bool:
        name = self.parts(scheme).get(language)
        return name is not None and self.entry(name, language)["method"] != _UNSEGMENTED

    def joins(self, scheme: str, target: Language) -> bool:
        """Whether only the recipe cuts the target, so that the system gives whole words."""
        return self.cuts(scheme, target) and not self.is_set_to_cut(scheme, target)

    def method(self, scheme: str) -> str:
        """As the tables show it."""
        parts = self.parts(scheme)
        methods = {one.tag: self.entry(name, one)["method"] for one, name in parts.items()}
        if list(parts) == self._rich and len(set(methods.values())) == 1:
            return str(methods[self.main.tag])
        return " ".join(map(":".join, methods.items()))

    def side(self, language: Language) -> str:
        """In the name of its segmenter's file."""
        return "" if language == self.main else f".{language.suffix}"

    def language_of(self, side: str) -> Language:
        return next(language for language in self._languages if self.side(language) == side)

    def segmenter(self, scheme: str, language: Language) -> str:
        name, side = self.parts(scheme)[language], self.side(language)
        return fill(self._paths.segmenter, scheme=name, side=side)

    def text(self, scheme: str, language: Language, dataset: str, split: str) -> str:
        """One side of a split, as the scheme's systems get it."""
        pattern = self._paths.segmented if language in self.parts(scheme) else self._paths.words
        return fill(pattern, scheme=scheme, language=language.suffix, dataset=dataset, split=split)

    def study_entry(self, study: Study, name: str) -> dict[str, Any]:
        """The checked settings of one of the study's runs."""
        entry = study.entry(run := study.runs[name], self._entries)
        with errors_at(f"bad configuration: study: {run.segmenter}"):
            if "labels" in method_class(entry.get("method")).settings:
                entry["labels"] = study.labels
            full_settings(entry, self.main)
        return entry

    def training_texts(self, entry: Mapping[str, Any], language: Language) -> list[str]:
        if not method_class(entry["method"]).reads_text:
            return []
        own = fill(self._paths.words, dataset="verse", split="train")
        others = (fill(self._paths.unlabelled, source=name) for name in entry.get("unlabelled", []))
        return [fill(pattern, language=language.suffix) for pattern in (own, *others)]
