"""Commands that run a trained model."""

import json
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
from tirgum.errors import TirgumError
from tirgum.support.progress import Advance, progress, unwatched

log = logging.getLogger(__name__)

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
Threads = Annotated[int, Option(min=1, help="Any number gives the same result.")]
ModelFolder = Annotated[Path, Option(help="A model's folder.")]
Trust = Annotated[bool, Option("--trust", help="Run the code that a plug-in segmenter names.")]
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


def decode(
    model: Annotated[Path | None, Option(help="A model's folder.")] = None,
    moses_ini: Annotated[Path | None, Option(help="A phrase-based model from Moses.")] = None,
    nbest: Annotated[
        int | None,
        Option(min=1, max=10_000, help="Print lists in Moses' format, with features and scores."),
    ] = None,
    alignment: Annotated[
        bool, Option("--alignment", help="Add the word alignment to each line, after `|||`.")
    ] = False,
    trust: Trust = False,
    threads: Threads = CORES,
) -> None:
    """Translate tokens to tokens, from standard input to standard output.

    Example: tirgum decode --model model < test.en > test.out
    """
    from tirgum.recipes.sides import Sides
    from tirgum.recipes.system import System
    from tirgum.smt.align.bitext import spell_links
    from tirgum.smt.decoder.decoder import Decoder, Translation
    from tirgum.smt.moses.load import load_moses_model

    if model and not moses_ini:
        system = System.load(model, threads, trust=trust)
    elif moses_ini and not model:
        system = System(Decoder(load_moses_model(moses_ini), threads), Sides())
    else:
        raise TirgumError("give one of --model and --moses-ini")

    def line(number: int, one: Translation) -> str:
        fields = [one.text]
        if nbest:
            fields = [str(number), one.text, system.engine.spell_features(one), f"{one.score:.7g}"]
        return " ||| ".join(fields + [spell_links(one.alignment)] * alignment)

    lists = _answers(lambda lines, advance: system.decode(lines, nbest or 1, advance))
    print_lines(line(number, one) for number, found in enumerate(lists) for one in found)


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
    as_json: Annotated[
        bool, Option("--json", help="Print a JSON object a translation, with its word alignment.")
    ] = False,
    trust: Trust = False,
    threads: Threads = CORES,
) -> None:
    """Translate plain text, in the direction that the model was trained for.

    Example: echo 'God made the earth.' | tirgum translate --model results/systems/verse/morph/model
    """
    from tirgum.translator import Translation, Translator

    def line(number: int, one: Translation) -> str:
        if as_json:
            return json.dumps({"line": number, **one._asdict(), **vars(one)}, ensure_ascii=False)
        return f"{number}\t{one.score:.4f}\t{one.text}" if nbest else one.text

    translator, batches = Translator.load(model, threads, trust), count()
    lists = _answers(
        lambda lines, advance: translator.stream_nbest(
            lines, nbest or 1, advance, next(batches) > 0
        )
    )
    print_lines(line(number, one) for number, found in enumerate(lists, 1) for one in found)


def export(
    model: ModelFolder, out: Annotated[Path, Option(help="The folder for Moses' files.")]
) -> None:
    """Write a model in Moses' text formats.

    Example: tirgum export --model model --out for-moses
    """
    from tirgum.recipes.store import recipe_of

    log.info("wrote %s", recipe_of(model).export(model, out))
