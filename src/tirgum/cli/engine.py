"""Commands that train and run the embedded engine."""

import logging
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from itertools import count
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Option

from tirgum.cli.pipes import input_batches, print_lines
from tirgum.errors import TirgumError, errors_at
from tirgum.files import alone_in, read_parallel
from tirgum.smt.progress import Advance, progress, unwatched

log = logging.getLogger(__name__)

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
Threads = Annotated[int, Option(min=1, help="Any number gives the same result.")]
ModelFolder = Annotated[Path, Option(help="A model's folder.")]
Answer = TypeVar("Answer")


def _answers(work: Callable[[list[str], Advance], Iterable[Answer]]) -> Iterator[Answer]:
    """An answer for each line of standard input, as soon as it can be given."""
    from tirgum.smt.decoder.decoder import LongLineError

    # On a terminal the lines themselves show the progress, and a bar would garble them.
    watched = sys.stdin.isatty() or sys.stdout.isatty()
    with nullcontext(unwatched) if watched else progress("translating", "lines") as advance:
        done = 0
        for batch in input_batches():
            try:
                yield from work(batch, advance)
            except LongLineError as error:
                error.number += done
                raise TirgumError(f"standard input, {error}") from None
            done += len(batch)


def train(
    train: Annotated[tuple[Path, Path], Option(metavar="SRC TGT", help="Training text.")],
    tune: Annotated[tuple[Path, Path], Option(metavar="SRC TGT", help="Tuning text.")],
    out: Annotated[Path, Option(help="The folder for the model.")],
    recipe: Annotated[str, Option(help="paper, or best, which is better and slower.")] = "paper",
    seed: Annotated[int, Option(min=0, help="For all that is random in training.")] = 1,
    language: Annotated[str, Option(help="TGT's language code, for `translate`.")] = "ti",
    transliterate: Annotated[
        bool, Option(help="Whether TGT is Ge'ez script in Latin letters, for `translate`.")
    ] = True,
    threads: Threads = CORES,
) -> None:
    """Train and tune a system on tokenised, line-aligned text, taken as it is.

    Example: tirgum train --train train.en train.ti --tune tune.en tune.ti --out model
    """
    from tirgum.recipes.best.settings import is_best, require_torch
    from tirgum.recipes.store import check_place, save_model
    from tirgum.recipes.train import train_model
    from tirgum.steps.settings import default_config, recipe_settings
    from tirgum.text.target import Target

    settings = recipe_settings(default_config(), recipe)
    if is_best(settings):
        require_torch()
    training, tuning = read_parallel(*train), read_parallel(*tune)
    for path, lines in zip(train + tune, training + tuning, strict=True):
        if not any(map(str.strip, lines)):
            raise TirgumError(f"{path}: holds no text")
    target = Target(language, transliterate)
    with alone_in(out, f"another `tirgum train` is writing to {out}; name another folder"):
        check_place(out, is_best(settings))
        with errors_at(f"{train[0]} and {tune[0]}"):
            model = train_model(training, tuning, settings, target, seed, threads)
        save_model(model, out, with_arpa=True)


def decode(
    model: Annotated[Path | None, Option(help="A model's folder.")] = None,
    moses_ini: Annotated[Path | None, Option(help="A phrase-based model from Moses.")] = None,
    nbest: Annotated[
        int | None,
        Option(min=1, max=10_000, help="Print lists in Moses' format, with features and scores."),
    ] = None,
    threads: Threads = CORES,
) -> None:
    """Translate tokens to tokens, from standard input to standard output.

    Example: tirgum decode --model model < test.en > test.out
    """
    from tirgum.recipes.engine import engine_of
    from tirgum.recipes.store import load_model
    from tirgum.smt.moses.load import load_moses_model

    if model and not moses_ini:
        engine = engine_of(load_model(model), threads)
    elif moses_ini and not model:
        engine = engine_of(load_moses_model(moses_ini), threads)
    else:
        raise TirgumError("give one of --model and --moses-ini")
    if nbest is None:
        print_lines(_answers(engine.translate))
        return
    lists = _answers(lambda lines, advance: engine.translate_nbest(lines, nbest, advance))
    print_lines(
        f"{number} ||| {one.text} ||| {engine.spell_features(one)} ||| {one.score:.7g}"
        for number, translations in enumerate(lists)
        for one in translations
    )


def translate(
    model: ModelFolder,
    nbest: Annotated[
        int | None,
        Option(
            min=1,
            max=1000,
            help="Print up to this many different translations of each line, best first, as "
            "tab-separated line number, score and text.",
        ),
    ] = None,
    threads: Threads = CORES,
) -> None:
    """Translate plain English to Tigrinya in Ge'ez script, or to the model's own target.

    Example: echo 'God made the earth.' | tirgum translate --model results/systems/verse/morph/model
    """
    from tirgum.translator import Translator

    translator = Translator.load(model, threads)
    batches = count()
    lists = _answers(
        lambda lines, advance: translator.stream_nbest(
            lines, nbest or 1, advance, next(batches) > 0
        )
    )
    if nbest is None:
        print_lines(best.text for (best,) in lists)
        return
    print_lines(
        f"{number}\t{score:.4f}\t{text}"
        for number, alternatives in enumerate(lists, 1)
        for text, score in alternatives
    )


def export(
    model: ModelFolder, out: Annotated[Path, Option(help="The folder for Moses' files.")]
) -> None:
    """Write a model in Moses' text formats.

    Example: tirgum export --model model --out for-moses
    """
    from tirgum.recipes.store import load_model
    from tirgum.smt.model import Model
    from tirgum.smt.moses.export import export_model

    if not isinstance(loaded := load_model(model), Model):
        raise TirgumError(
            f"{model}: Moses cannot run a network; export a model of the recipe paper"
        )
    log.info("wrote %s", export_model(loaded, out))
