"""Learning a segmenter, cutting one side of a dataset with it, and what a model keeps of both."""

import logging
from pathlib import Path
from typing import Any

from tirgum.segment import learn_segmenter, load_segmenter, save_segmenter
from tirgum.support.files import read_lines, write_lines
from tirgum.text.language import Language, Languages

log = logging.getLogger(__name__)


def learn(entry: dict[str, Any], language: Language, texts: list[Path], out: Path) -> None:
    segmenter = learn_segmenter(
        entry, (line for one in texts for line in read_lines(one)), language
    )
    save_segmenter(segmenter, out)
    log.info("%s: method %s", out, segmenter.method)


def cut(segmenter: Path, words: dict[str, Path], segmented: dict[str, Path]) -> None:
    """Both maps are by split."""
    segment_lines = load_segmenter(segmenter).segment_lines
    for split, out in segmented.items():
        lines = read_lines(words[split])
        write_lines(out, pieces := segment_lines(lines))
        before, after = (sum(len(line.split()) for line in side) for side in (lines, pieces))
        log.info("%s: %d tokens from %d", out, after, before)


def describe_sides(
    direction: Languages, written: Path, segmenters: list[Path], joins: bool, out: Path
) -> None:
    """`written` is the training target as it was written, and `segmenters` has the source's."""
    from tirgum.recipes.sides import Sides
    from tirgum.text.orthography import Orthography

    orthography = Orthography.learn(read_lines(written), direction[1].lowercase)
    Sides(*direction, orthography, next(map(load_segmenter, segmenters), None), joins).save(out)
