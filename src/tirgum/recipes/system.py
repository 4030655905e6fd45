"""A stored model of any recipe, ready to translate tokens."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from tirgum.recipes.recipe import Engine
from tirgum.recipes.sides import Sides
from tirgum.recipes.store import recipe_of
from tirgum.segment.marks import desegment, group_words
from tirgum.smt.decoder.decoder import Translation
from tirgum.smt.decoder.faithful import PLAIN, Rules
from tirgum.support.progress import Advance, unwatched


def _places(line: str, of_words: bool) -> list[int]:
    """For each token, its own place or that of its word."""
    groups = group_words(line.split()) if of_words else [[token] for token in line.split()]
    return [place for place, group in enumerate(groups) for _ in group]


class System(NamedTuple):
    engine: Engine
    sides: Sides

    @classmethod
    def load(
        cls, folder: Path, threads: int = 1, rules: Rules = PLAIN, trust: bool = False
    ) -> Self:
        """`trust` lets the source's segmenter run, if it is a plug-in."""
        recipe, sides = recipe_of(folder), Sides.of_model(folder)
        own = Rules(rules.copy, rules.kept, rules.walls, sides.source.conventions.function_words)
        engine = recipe.load(folder, threads, own)
        if trust and sides.segmenter:
            sides.segmenter.trust()
        return cls(engine, sides)

    def decode(
        self, lines: list[str], nbest: int = 1, advance: Advance = unwatched
    ) -> Iterator[list[Translation]]:
        """Tokens to tokens. A model that holds a segmenter reads whole words, and cuts them."""
        segmenter, joins = self.sides.segmenter, self.sides.joins
        lines = segmenter.segment_lines(map(desegment, lines)) if segmenter else lines
        for line, found in zip(
            lines, self.engine.translate_nbest(lines, nbest, advance), strict=True
        ):
            sources = _places(line, bool(segmenter))
            yield [_in_words(each, sources, joins) for each in found]


def _in_words(found: Translation, sources: list[int], joins: bool) -> Translation:
    targets = _places(found.text, joins)
    links = sorted({(sources[one], targets[other]) for one, other in found.alignment})
    return found._replace(text=desegment(found.text) if joins else found.text, alignment=links)
