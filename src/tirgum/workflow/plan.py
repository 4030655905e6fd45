"""What a run consists of: its languages, texts, datasets and systems, checked before any job."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from tirgum.config.settings import Config
from tirgum.corpus.datasets.assemble import DATASETS
from tirgum.corpus.entry import sources_of
from tirgum.corpus.pairs import pair_files
from tirgum.corpus.readers import holds
from tirgum.corpus.sources import Source, find_source, local_files
from tirgum.errors import TirgumError, errors_at
from tirgum.provenance.digests import digest_of, text_digest
from tirgum.support.settings import refusing_bad_settings
from tirgum.text.language import Language
from tirgum.workflow.paths import Paths, fill
from tirgum.workflow.schemes import Schemes

_FITTING = (["pairs"], ["lines", "lines"], ["verses", "verses"])
_TESTED_ON = {"verse": DATASETS, "sent": ["sent"], "pieces": ["pieces", "verse"]}


class Plan:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        self.config = config = Config.of(settings)
        self.paths, self.recipe = Paths(config.results), config.chosen_recipe
        self.corpus = config.corpora[config.corpus]
        with refusing_bad_settings():
            self.languages, (self.source, self.target) = config.language_pair()
            with errors_at(f"corpora.{config.corpus}"):
                self.splits = self.corpus.split_plan([each.tag for each in self.languages])
            self.schemes = Schemes(config, self.languages, self.recipe, self.paths)
            self.monolingual = self.corpus.monolingual_in(self.target.tag)
            # Each source of unlabelled text, with the suffix of the language that it is read in.
            self.unlabelled = dict.fromkeys(
                [(name, self.target.suffix) for name in self.monolingual] + self.schemes.unlabelled
            )
            self.sources = self._checked_sources()

        self.datasets = [name for name in DATASETS if name in ("verse", *config.datasets)]
        self.test_sets = [*self.datasets, *self.splits.extra_tests]
        # Each dataset, with each test set that its systems translate: its own first.
        self.trials = [
            (dataset, testset)
            for dataset in self.datasets
            for testset in [*_TESTED_ON[dataset], *self.splits.extra_tests]
            if testset in self.test_sets
        ]
        self.lm_split = "lm" if self.monolingual else "train"  # lm is train plus monolingual text
        seeds = range(config.seed, config.seed + config.repeats)
        # By what follows a scheme's name in the folder of each repeat.
        self.seeds = {f".seed{seed}" * (seed > config.seed): seed for seed in seeds}

    def _checked_sources(self) -> dict[str, Source]:
        names = [name for text in self.splits.texts for name in sources_of(text)]
        sources = {name: self.find_source(name) for name in names + [n for n, _ in self.unlabelled]}
        kinds = {name: holds(source) for name, source in sources.items()}
        for source in sources.values():
            local_files(source)
        for text in self.splits.texts:
            if [kinds[name] for name in sources_of(text)] not in _FITTING:
                found = " and ".join(f"{name} holds {kinds[name]}" for name in sources_of(text))
                raise TirgumError(
                    f"{found}, but a text is one source of pairs, or a source for each language "
                    "with lines on both sides or verses on both"
                )
        return sources

    def find_source(self, name: str) -> Source:
        return find_source(name, {key: dict(own) for key, own in self.config.sources.items()})

    def to_read(self, text: str) -> list[Source]:
        """A text's sources, with only the fields that bear on what is read."""
        return [replace(self.find_source(name), title="", licence="") for name in sources_of(text)]

    def downloads(self, text: str) -> list[str]:
        sources = (source for source in self.to_read(text) if source.url)
        return [fill(self.paths.download, source=one.name, file=one.file_name) for one in sources]

    def language_of(self, suffix: str) -> Language:
        return next(language for language in self.languages if language.suffix == suffix)

    def pairs(self, *stems: str | Path) -> list[str]:
        """All the files of these stems."""
        return [str(path) for stem in stems for path in pair_files(stem, self.languages)]

    def stems(
        self, dataset: str, splits: Iterable[str] = ("train", "tune", "test")
    ) -> dict[str, Path]:
        return {one: Path(fill(self.paths.split, dataset=dataset, split=one)) for one in splits}

    @property
    def held_out(self) -> dict[str, Path]:
        """The stem of each tuning and test set."""
        sets = [
            ("verse", "test"),
            ("verse", "tune"),
            *((n, "test") for n in self.splits.extra_tests),
        ]
        return {f"{dataset}/{split}": self.stems(dataset)[split] for dataset, split in sets}

    def system_text(
        self, language: Language, split: str, dataset: str = "{dataset}"
    ) -> Callable[[Any], str]:
        """A rule's input: one side of a split, as the job's scheme gives it."""
        return lambda job: self.schemes.text(job.scheme, language, dataset, split).format(**job)


def content_digest(sources: Iterable[Source]) -> str:
    """Of local files. As inputs, Snakemake would take braces in their paths for wildcards."""
    files = [(source, path) for source in sources for path in local_files(source)]
    return text_digest(str([(_member_name(path, one), digest_of(path)) for one, path in files]))


def _member_name(path: Path, source: Source) -> str:
    """A file's path inside the source's folder, since `members` picks by it; or else its name."""
    inside = source.local_path in path.parents
    return path.relative_to(source.local_path).as_posix() if inside else path.name
