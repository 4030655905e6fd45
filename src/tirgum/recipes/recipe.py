"""What a recipe is: an object that holds its settings, and trains, loads and runs a model."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from inspect import signature
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from tirgum.support.files import write_lines
from tirgum.support.formats import SETTINGS_FILE
from tirgum.support.progress import Advance

if TYPE_CHECKING:
    from tirgum.smt.decoder.decoder import Translation
    from tirgum.smt.decoder.faithful import Rules
    from tirgum.smt.phrases.table import PhraseTable
    from tirgum.text.language import Language

# Under a system's folder, whatever the recipe. A name with no suffix is a folder.
MODEL, ARPA = "model", "lm.arpa"
SIDES_FILE = "sides.json"  # in a model's folder
LAST_OUTPUTS = {
    "index": f"{MODEL}/{SETTINGS_FILE}",
    "own_sides": f"{MODEL}/{SIDES_FILE}",
    "curve": "tuning.tsv",
}


class TrainingFiles(NamedTuple):
    """What a system is trained from. Text is in tokens, cut as the system will read it."""

    source: Any
    target: Any
    tuning_source: Any
    tuning_target: Any
    monolingual: Any  # the language model's text, which holds `target`
    background: Any  # a line for each training pair: 1 if it is far from the text to translate
    sides: Any  # a stored `Sides`


class Stage(NamedTuple):
    """A job of training. `tirgum train` runs each in turn, and the workflow makes each a rule."""

    name: str
    run: Callable[..., None]  # takes the next three by name, and may take `seed` and `threads`
    inputs: tuple[str, ...]  # among TrainingFiles and the outputs of earlier stages
    outputs: Mapping[str, str]  # paths in the system's folder
    settings: Mapping[str, Any]
    threads: int | None = 1  # the most that it gains from; None for any number

    def takes(self, argument: str) -> bool:
        return argument in signature(self.run).parameters


class Engine(Protocol):
    """A model that is ready to translate tokens."""

    source_words: list[str]
    target_words: list[str]
    # Whether `translate` replaces unknown words, and passes over a translation that loses a "not".
    repairs: ClassVar[bool]

    @property
    def table(self) -> "PhraseTable":
        """The one that decides which source words have no translation."""

    def translate_nbest(
        self, lines: Iterable[str], nbest: int, advance: Advance = ...
    ) -> Iterator[list["Translation"]]:
        """For each line, up to `nbest` different translations, best first."""

    def spell_features(self, translation: "Translation") -> str:
        """As in Moses' n-best lists."""


class Recipe(Protocol):
    """A frozen dataclass, whose fields are its settings."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    parts: ClassVar[tuple[str, ...]]  # what its models' folders hold, besides what all do
    is_phrase_based: ClassVar[bool]  # as the paper's systems are, with one n-gram model in ARPA

    @property
    def max_length(self) -> int: ...

    def check(self) -> None:
        """Raise TirgumError if it cannot train here."""

    def stages(self) -> list[Stage]: ...

    def default_method(self, language: "Language") -> str:
        """The segmentation method for a language with many word forms, if no other is given."""

    @staticmethod
    def made(folder: Path) -> bool:
        """Whether the folder holds one of its models, even a damaged one."""

    @staticmethod
    def load(folder: Path, threads: int, rules: "Rules") -> Engine: ...

    @staticmethod
    def export(folder: Path, out: Path) -> Path:
        """Write the model in Moses' formats, and give the path of moses.ini."""


def write_curve(path: Path, scores: Iterable[float]) -> None:
    """The BLEU of the tuning set in each round."""
    write_lines(path, ["round\tbleu", *(f"{n}\t{bleu:.2f}" for n, bleu in enumerate(scores, 1))])
