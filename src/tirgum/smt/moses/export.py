"""Writing a model that Moses and Moses2 load."""

import re
from pathlib import Path

from tirgum.files import write_lines
from tirgum.smt import trie
from tirgum.smt.features import spell_features
from tirgum.smt.lm.arpa import write_arpa
from tirgum.smt.model import Model
from tirgum.smt.moses.load import REORDERING_TYPE
from tirgum.smt.moses.tables import write_tables

_FACTORS = "input-factor=0 output-factor=0"


def export_model(model: Model, folder: Path) -> Path:
    """Returns the path of moses.ini."""
    ini, limits = folder / "moses.ini", model.limits
    ini.unlink(missing_ok=True)
    write_tables(model.table, folder / "phrase-table", folder / "reordering-table")
    write_arpa(model.lm, folder / "lm.arpa")
    # moses.ini cannot quote a path, so Moses must be run from inside a folder with such a name.
    at = "." if re.search(r"[\s#=]", str(folder.resolve())) else folder.resolve()
    sections: dict[str, list[object]] = {
        "input-factors": [0],
        "mapping": ["0 T 0"],
        "distortion-limit": [limits.distortion_limit],
        "search-algorithm": [1],
        "cube-pruning-pop-limit": [limits.pop_limit],
        "stack": [limits.pop_limit],
        "feature": [
            "UnknownWordPenalty",
            "WordPenalty",
            "PhrasePenalty",
            f"PhraseDictionaryMemory name=TranslationModel0 num-features=4 {_FACTORS} "
            f"table-limit={limits.table_limit} path={at}/phrase-table",
            f"LexicalReordering name=LexicalReordering0 num-features=6 {_FACTORS} "
            f"type={REORDERING_TYPE} path={at}/reordering-table",
            "Distortion",
            f"KENLM name=LM0 factor=0 order={len(trie.level_sizes(model.lm.keys))} path={at}/lm.arpa",
        ],
        "weight": [spell_features(model.weights, "\n")],
    }
    write_lines(
        ini, (line for name, lines in sections.items() for line in [f"[{name}]", *map(str, lines)])
    )
    return ini
