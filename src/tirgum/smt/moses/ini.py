"""The text of a moses.ini."""

from tirgum.smt.features import spell_features
from tirgum.smt.model import Limits
from tirgum.support.arrays import Array

REORDERING = "wbe-msd-bidirectional-fe"
_FACTORS = "input-factor=0 output-factor=0"


def ini_text(
    weights: Array, limits: Limits, lm_order: int, phrases: str, reordering: str, lm: str
) -> str:
    """The last three are paths. The weights come last in the file."""
    sections: dict[str, list[object]] = {
        "input-factors": [0],
        "mapping": ["0 T 0"],
        "distortion-limit": [limits.distortion_limit],
        "search-algorithm": [1],  # cube pruning
        "cube-pruning-pop-limit": [limits.pop_limit],
        "stack": [limits.pop_limit],
        "feature": [
            "UnknownWordPenalty",
            "WordPenalty",
            "PhrasePenalty",
            f"PhraseDictionaryMemory name=TranslationModel0 num-features=4 {_FACTORS} "
            f"table-limit={limits.table_limit} path={phrases}",
            f"LexicalReordering name=LexicalReordering0 num-features=6 {_FACTORS} "
            f"type={REORDERING}-allff path={reordering}",
            "Distortion",
            f"KENLM name=LM0 factor=0 order={lm_order} path={lm}",
        ],
        "weight": [spell_features(weights, "\n")],
    }
    return "\n".join(
        f"[{name}]\n" + "".join(f"{line}\n" for line in lines) for name, lines in sections.items()
    )
