"""The recipe `best`: the package `hybrid`, as a recipe."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from tirgum.errors import TirgumError
from tirgum.hybrid import store
from tirgum.hybrid.settings import MAX_SOURCE, NetworkSettings, require_torch
from tirgum.recipes.recipe import (
    LAST_OUTPUTS,
    MODEL,
    SIDES_FILE,
    Engine,
    Stage,
    TrainingFiles,
    write_curve,
)
from tirgum.smt.settings import PhraseSettings
from tirgum.support.files import read_lines, read_parallel
from tirgum.support.formats import SETTINGS_FILE

if TYPE_CHECKING:
    from tirgum.smt.decoder.faithful import Rules
    from tirgum.text.language import Language


@dataclass(frozen=True)
class Best(PhraseSettings):
    network: NetworkSettings

    parts: ClassVar[tuple[str, ...]] = (store.FOLDER,)
    is_phrase_based: ClassVar[bool] = False

    def check(self) -> None:
        require_torch()
        if self.max_length > MAX_SOURCE:
            raise TirgumError(
                f"max_length is {self.max_length}, but a network reads at most {MAX_SOURCE}"
            )

    def stages(self) -> list[Stage]:
        outputs = LAST_OUTPUTS | {"parts": f"{MODEL}/{store.FOLDER}"}
        # The network trains in two threads, so further cores do more for other systems.
        return [
            Stage("train_best", train_best, TrainingFiles._fields, outputs, {"recipe": self}, 2)
        ]

    def default_method(self, language: "Language") -> str:
        return "ranker" if language.is_latin_tigrinya else "bpe"

    @staticmethod
    def made(folder: Path) -> bool:
        return store.MODEL.is_of(folder / SETTINGS_FILE)

    @staticmethod
    def load(folder: Path, threads: int, rules: "Rules") -> Engine:
        require_torch()
        from tirgum.hybrid.engine import HybridEngine

        return HybridEngine(store.read_hybrid(folder), threads, rules)

    @staticmethod
    def export(folder: Path, out: Path) -> Path:
        raise TirgumError(
            f"{folder}: Moses cannot run a network; export a model of the recipe paper"
        )


def train_best(
    source: Path,
    target: Path,
    tuning_source: Path,
    tuning_target: Path,
    monolingual: Path,
    background: Path,
    sides: Path,
    index: Path,
    curve: Path,
    recipe: Best,
    seed: int,
    threads: int,
) -> None:
    from tirgum.hybrid.names import learn_names
    from tirgum.hybrid.train import prepare, train
    from tirgum.recipes.sides import Sides
    from tirgum.recipes.store import replacing_model

    training, tuning = read_parallel(source, target), read_parallel(tuning_source, tuning_target)
    is_far = [line == "1" for line in read_lines(background)]
    data = prepare(training, tuning, read_lines(monolingual), recipe, seed, threads, is_far)
    write_curve(curve, data.curve)
    model = train(data, recipe.network, seed, threads)
    given = Sides.load(sides)
    names = learn_names(data.components, given.source, given.target)
    with replacing_model(index.parent, Best) as folder:
        replace(given, names=names).save(folder / SIDES_FILE)
        store.write_hybrid(model, folder, SIDES_FILE)
