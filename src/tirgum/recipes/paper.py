"""The recipe `paper`: one phrase-based system. A stage imports only the code that it runs."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from tirgum.recipes.recipe import ARPA, LAST_OUTPUTS, MODEL, SIDES_FILE, Engine, Stage, write_curve
from tirgum.smt import store
from tirgum.smt.settings import PhraseSettings
from tirgum.support.files import read_lines, read_parallel
from tirgum.support.formats import SETTINGS_FILE

if TYPE_CHECKING:
    from tirgum.smt.decoder.faithful import Rules
    from tirgum.text.language import Language


def language_model(monolingual: Path, arpa: Path, lm: Path, order: int) -> None:
    from tirgum.smt.lm.arpa import write_arpa
    from tirgum.smt.lm.estimate import estimate

    model = estimate(read_lines(monolingual), order)
    write_arpa(model, arpa)
    store.LM.save(model, lm)


def align(
    source: Path, target: Path, links: Path, max_length: int, seed: int, threads: int
) -> None:
    from tirgum.smt.align import aligner
    from tirgum.smt.align.bitext import alignable_pairs, write_links

    bitext, kept = alignable_pairs(*read_parallel(source, target), max_length)
    write_links(links, aligner.align(bitext, seed, threads), kept)


def build_model(
    source: Path,
    target: Path,
    links: Path,
    phrases: Path,
    max_length: int,
    longest: int,
    threads: int,
) -> None:
    from tirgum.smt.align.bitext import alignable_pairs, read_links
    from tirgum.smt.phrases.score import build_table

    bitext, kept = alignable_pairs(*read_parallel(source, target), max_length)
    table = build_table(bitext, read_links(links, bitext, kept), longest, threads)
    store.TABLE.save(table, phrases)


def tune(
    tuning_source: Path,
    tuning_target: Path,
    sides: Path,
    lm: Path,
    phrases: Path,
    index: Path,
    own_sides: Path,
    curve: Path,
    settings: PhraseSettings,
    seed: int,
    threads: int,
) -> None:
    from tirgum.smt.tune import rounds

    parts = store.TABLE.load(phrases), store.LM.load(lm)
    tuning = read_parallel(tuning_source, tuning_target)
    model, scores = rounds.tune(*parts, tuning, settings, seed, threads)
    write_curve(curve, scores)
    shutil.copyfile(sides, own_sides)
    store.save_settings(model, index.parent, SIDES_FILE)


@dataclass(frozen=True)
class Paper(PhraseSettings):
    parts: ClassVar[tuple[str, ...]] = (store.LM.folder, store.TABLE.folder, ARPA)
    is_phrase_based: ClassVar[bool] = True

    def check(self) -> None:
        return

    def stages(self) -> list[Stage]:
        return [
            Stage(
                "language_model",
                language_model,
                ("monolingual",),
                {"arpa": ARPA, "lm": f"{MODEL}/{store.LM.folder}"},
                {"order": self.lm_order},
            ),
            Stage(
                "align",
                align,
                ("source", "target"),
                {"links": "alignment.txt"},
                {"max_length": self.max_length},
                threads=4,  # two chains in each direction
            ),
            Stage(
                "build_model",
                build_model,
                ("source", "target", "links"),
                {"phrases": f"{MODEL}/{store.TABLE.folder}"},
                {"max_length": self.max_length, "longest": self.max_phrase_length},
                threads=2,  # one for each language
            ),
            Stage(
                "tune",
                tune,
                ("tuning_source", "tuning_target", "sides", "lm", "phrases"),
                LAST_OUTPUTS,
                {"settings": self},
                threads=None,
            ),
        ]

    def default_method(self, language: "Language") -> str:
        return "none"

    @staticmethod
    def made(folder: Path) -> bool:
        return store.MODEL.is_of(folder / SETTINGS_FILE)

    @staticmethod
    def load(folder: Path, threads: int, rules: "Rules") -> Engine:
        from tirgum.smt.decoder.decoder import Decoder

        return Decoder(store.read_model(folder), threads, rules)

    @staticmethod
    def export(folder: Path, out: Path) -> Path:
        from tirgum.smt.moses.export import export_model

        return export_model(store.read_model(folder), out)
