"""The embedded engine, stage by stage."""

import json
import logging
from pathlib import Path

from tirgum.files import read_lines, read_parallel, write_lines
from tirgum.smt import store
from tirgum.smt.align.aligner import align as align_words
from tirgum.smt.align.bitext import alignable_pairs, format_links, parse_links
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.lm.arpa import write_arpa
from tirgum.smt.lm.estimate import estimate
from tirgum.smt.lm.model import LanguageModel
from tirgum.smt.phrases.score import build_table
from tirgum.smt.phrases.table import PhraseTable
from tirgum.smt.recipe import Recipe
from tirgum.smt.train import train, tuned_model
from tirgum.steps import new_app, run
from tirgum.steps.tuning_curve import write_curve

app = new_app(__doc__)


@app.command()
def compile_kernels() -> None:
    """Train on two lines, which leaves every kernel in Numba's cache."""
    from tirgum.steps.settings import default_config

    logging.disable(logging.INFO)
    text = ["a b", "b c"], ["A B", "B C"]
    train(text, text, Recipe(**default_config()["recipes"]["paper"]), seed=1, threads=1)


@app.command()
def language_model(text: Path, arpa: Path, folder: Path, order: int) -> None:
    model = estimate(read_lines(text), order)
    write_arpa(model, arpa)
    store.save_part(model, folder)


@app.command()
def align(
    source: Path, target: Path, links: Path, max_length: int, seed: int, threads: int
) -> None:
    bitext = alignable_pairs(*read_parallel(source, target), max_length)
    write_lines(links, format_links(align_words(bitext, seed, threads)))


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
    bitext = alignable_pairs(*read_parallel(source, target), max_length)
    store.save_part(build_table(bitext, parse_links(read_lines(links)), longest, threads), folder)


@app.command()
def tune(
    source: Path, target: Path, settings: Path, curve: Path, recipe: str, seed: int, threads: int
) -> None:
    """Tune the parts in the folder of SETTINGS, and write that file. RECIPE is JSON."""
    table = store.load_part(PhraseTable, settings.parent / store.TABLE_FOLDER)
    lm = store.load_part(LanguageModel, settings.parent / store.LM_FOLDER)
    tuning = read_parallel(source, target)
    model, scores = tuned_model(table, lm, tuning, Recipe(**json.loads(recipe)), seed, threads)
    write_curve(curve, scores)
    store.save_settings(model.weights, model.limits, settings)


@app.command()
def decode(settings: Path, source: Path, output: Path, threads: int) -> None:
    decoder = Decoder(store.load_model(settings.parent), threads)
    write_lines(output, decoder.translate(read_lines(source)))


if __name__ == "__main__":
    run(app)
