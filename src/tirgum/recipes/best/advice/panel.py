"""The advisers that a network listens to."""

from tirgum.recipes.best.advice.adviser import Adviser, Suggestions
from tirgum.recipes.best.advice.lattice import LatticeAdviser
from tirgum.recipes.best.advice.memory import MemoryAdviser
from tirgum.recipes.best.model import Panel
from tirgum.recipes.best.pieces import Pieces
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.decoder.faithful import PLAIN, Rules


def advisers_of(panel: Panel, pieces: Pieces, threads: int, rules: Rules = PLAIN) -> list[Adviser]:
    """In the order that stored networks expect. The first two translate the line itself."""
    systems = (
        LatticeAdviser(Decoder(model, threads, rules), pieces.encode(model.table.target_words))
        for model in panel[:2]
    )
    return [*systems, MemoryAdviser(panel.memory)]


def consult(advisers: list[Adviser], lines: list[str]) -> list[Suggestions]:
    return list(zip(*(adviser.suggest(lines) for adviser in advisers), strict=True))
