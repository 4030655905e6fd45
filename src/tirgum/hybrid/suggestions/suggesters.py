"""The three systems whose suggestions a network reads."""

from tirgum.hybrid.coverage import Coverage
from tirgum.hybrid.model import Components
from tirgum.hybrid.pieces import Pieces
from tirgum.hybrid.suggestions.lattice import LatticeSuggester
from tirgum.hybrid.suggestions.memory import MemorySuggester
from tirgum.hybrid.suggestions.suggester import Suggester, Suggestions
from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.decoder.faithful import PLAIN, Rules


def suggesters_of(
    components: Components,
    pieces: Pieces,
    threads: int,
    rules: Rules = PLAIN,
    coverage: Coverage | None = None,
) -> list[Suggester]:
    """In the order that stored networks expect. The first two translate the line itself."""
    systems = (
        LatticeSuggester(
            Decoder(model, threads, rules), pieces.encode(model.table.target_words), coverage
        )
        for model in components[:2]
    )
    return [*systems, MemorySuggester(components.memory)]


def suggest_all(suggesters: list[Suggester], lines: list[str]) -> list[Suggestions]:
    return list(zip(*(suggester.suggest(lines) for suggester in suggesters), strict=True))
