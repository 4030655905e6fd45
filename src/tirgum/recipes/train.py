"""Training one system in one process, as `tirgum train` does."""

import logging
import shutil
from dataclasses import replace
from pathlib import Path

from tirgum.errors import errors_at
from tirgum.recipes.recipe import ARPA, MODEL, SIDES_FILE, Recipe, TrainingFiles
from tirgum.recipes.sides import Sides
from tirgum.recipes.store import replacing_model
from tirgum.segment import desegment, learn_segmenter
from tirgum.segment.marks import group_words
from tirgum.support.files import Parallel, write_lines
from tirgum.text.language import richest

log = logging.getLogger(__name__)

_LEAST_MARKED_SHARE = 0.02  # of tokens; fewer are stray signs, and no segmentation


def _is_segmented(lines: list[str]) -> bool:
    words = [word for line in lines for word in group_words(line.split())]
    return len(words) < (1 - _LEAST_MARKED_SHARE) * sum(map(len, words))


def _segmented(
    recipe: Recipe, texts: list[list[str]], sides: Sides
) -> tuple[list[list[str]], Sides]:
    """`texts` are the training source and target, and then those for tuning."""
    languages, texts = (sides.source, sides.target), list(texts)
    if not sides.segmenter and _is_segmented(texts[0]):
        log.warning("warning: the source is segmented, so `translate` needs its --segmenter")
    for side, language in enumerate(languages):
        segmenter = None if side else sides.segmenter
        method = recipe.default_method(language) if language in richest(languages) else "none"
        if not (segmenter or method == "none" or _is_segmented(texts[side])):
            log.info("learning to cut the %s words with the method %s", language.name, method)
            segmenter = learn_segmenter({"method": method}, texts[side], language)
            sides = replace(sides, joins=True) if side else replace(sides, segmenter=segmenter)
        if segmenter:
            texts[side::2] = [
                segmenter.segment_lines(map(desegment, one)) for one in texts[side::2]
            ]
    return texts, sides


def train(
    recipe: Recipe,
    training: Parallel,
    tuning: Parallel,
    sides: Sides,
    out: Path,
    seed: int = 1,
    threads: int = 1,
    name: str = "training",
) -> None:
    """Train on lines of tokens, and put the model in `out`. Errors call the text `name`."""
    with replacing_model(out, type(recipe)) as model:
        work = model / ".work"
        with errors_at(name):
            texts, sides = _segmented(recipe, [*training, *tuning], sides)
        paths = [work / field for field in TrainingFiles._fields[: len(texts)]]
        for path, lines in zip(paths, texts, strict=True):
            write_lines(path, lines)
        write_lines(background := work / "background", "0" * len(texts[0]))
        sides.save(work / SIDES_FILE)

        given = TrainingFiles._make([*paths, paths[1], background, work / SIDES_FILE])._asdict()
        given |= {"seed": seed, "threads": threads}
        for stage in recipe.stages():
            given |= {key: work / path for key, path in stage.outputs.items()}
            taken = {key: given[key] for key in given if stage.takes(key)}
            with errors_at(name):
                stage.run(**taken, **stage.settings)
        for path in [*(work / MODEL).iterdir(), *work.glob(ARPA)]:
            path.rename(model / path.name)
        shutil.rmtree(work)
