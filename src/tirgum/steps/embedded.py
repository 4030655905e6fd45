"""The embedded engine, stage by stage."""

import json
import logging
from collections.abc import Callable, Iterable
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

from typer import Argument

from tirgum.errors import TirgumError, errors_at
from tirgum.files import read_lines, read_parallel, write_lines
from tirgum.smt import store
from tirgum.smt.progress import Advance, progress
from tirgum.steps import new_app, run
from tirgum.steps.options import TargetOption

app = new_app(__doc__)


@app.command()
def compile_kernels() -> None:
    """Train on two lines, which leaves the phrase-based engine's kernels in Numba's cache."""
    from tirgum.smt.recipe import Recipe
    from tirgum.smt.train import train
    from tirgum.steps.settings import default_config

    logging.disable(logging.INFO)
    text = ["a b", "b c"], ["A B", "B C"]
    train(text, text, Recipe(**default_config()["recipes"]["paper"]), seed=1, threads=1)


@app.command()
def language_model(text: Path, arpa: Path, folder: Path, order: int) -> None:
    from tirgum.smt.lm.arpa import write_arpa
    from tirgum.smt.lm.estimate import estimate

    model = estimate(read_lines(text), order)
    write_arpa(model, arpa)
    store.LM.save(model, folder)


@app.command()
def align(
    source: Path, target: Path, links: Path, max_length: int, seed: int, threads: int
) -> None:
    from tirgum.smt.align.aligner import align as align_words
    from tirgum.smt.align.bitext import alignable_pairs, are_alignable, write_links

    text = read_parallel(source, target)
    found = align_words(alignable_pairs(*text, max_length), seed, threads)
    write_links(links, found, are_alignable(*text, max_length))


@app.command()
def phrases(
    source: Path,
    target: Path,
    links: Path,
    folder: Path,
    max_length: int,
    longest: int,
    threads: int,
) -> None:
    from tirgum.smt.align.bitext import alignable_pairs, are_alignable, read_links
    from tirgum.smt.phrases.score import build_table

    text = read_parallel(source, target)
    bitext = alignable_pairs(*text, max_length)
    found = read_links(links, bitext, are_alignable(*text, max_length))
    store.TABLE.save(build_table(bitext, found, longest, threads), folder)


@app.command()
def tune(
    source: Path,
    reference: Path,
    settings: Path,
    curve: Path,
    recipe: str,
    seed: int,
    threads: int,
    target: TargetOption,
) -> None:
    """Tune the parts in the folder of SETTINGS, and write that file. RECIPE is JSON."""
    from tirgum.smt.recipe import Recipe
    from tirgum.smt.train import tuned_model
    from tirgum.steps.tuning_curve import write_curve

    table = store.TABLE.load(settings.parent / store.TABLE.folder)
    lm = store.LM.load(settings.parent / store.LM.folder)
    tuning = read_parallel(source, reference)
    model, scores = tuned_model(table, lm, tuning, Recipe(**json.loads(recipe)), seed, threads)
    write_curve(curve, scores)
    store.save_settings(replace(model, target=asdict(target)), settings.parent)


@app.command()
def train_best(
    training: Annotated[tuple[Path, Path], Argument()],
    tuning: Annotated[tuple[Path, Path], Argument()],
    monolingual: Path,
    settings: Path,
    curve: Path,
    recipe: str,
    seed: int,
    threads: int,
    target: TargetOption,
) -> None:
    """Train by the recipe best into the folder of SETTINGS. RECIPE is JSON."""
    from tirgum.recipes.best.settings import BestRecipe
    from tirgum.recipes.best.train import prepare, teach
    from tirgum.recipes.store import save_model
    from tirgum.steps.tuning_curve import write_curve

    best = BestRecipe.of(json.loads(recipe))
    texts = read_parallel(*training), read_parallel(*tuning), read_lines(monolingual)
    with errors_at(f"{training[0]} and {tuning[0]}"):
        course = prepare(*texts, best.phrase_based, target, seed, threads)
    write_curve(curve, course.curve)
    save_model(teach(course, best, target, seed, threads), settings.parent)


def _write_translations(
    translate: Callable[[list[str], Advance], Iterable[str]], source: Path, output: Path
) -> None:
    from tirgum.smt.decoder.decoder import LongLineError

    lines = read_lines(source)
    try:
        with progress(f"translating {source}", "lines", len(lines)) as advance:
            write_lines(output, translate(lines, advance))
    except LongLineError as error:
        raise TirgumError(f"{source}, {error}") from None


@app.command()
def decode(settings: Path, source: Path, output: Path, threads: int) -> None:
    """Translate tokens to tokens, as `tirgum decode` does."""
    from tirgum.recipes.engine import engine_of
    from tirgum.recipes.store import load_model

    _write_translations(engine_of(load_model(settings.parent), threads).translate, source, output)


@app.command()
def translate(settings: Path, source: Path, output: Path, threads: int) -> None:
    """Translate plain text to plain text, as `tirgum translate` does."""
    from tirgum.translator import Translator

    _write_translations(Translator.load(settings.parent, threads).stream, source, output)


@app.command()
def from_moses(ini: Path, folder: Path, target: TargetOption) -> None:
    """Save a system that Moses trained as a model folder."""
    from tirgum.recipes.store import save_model
    from tirgum.smt.moses.load import load_moses_model

    save_model(replace(load_moses_model(ini), target=asdict(target)), folder)


if __name__ == "__main__":
    run(app)
