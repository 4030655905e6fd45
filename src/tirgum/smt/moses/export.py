"""Writing a model that Moses and Moses2 load."""

import re
from pathlib import Path

from tirgum.smt import trie
from tirgum.smt.lm.arpa import write_arpa
from tirgum.smt.model import Model
from tirgum.smt.moses.ini import ini_text
from tirgum.smt.moses.tables import write_tables
from tirgum.support.files import write_lines
from tirgum.support.staging import staged

_FILES = ("phrase-table", "reordering-table", "lm.arpa")


def export_model(model: Model, folder: Path) -> Path:
    """Returns the path of moses.ini."""
    # moses.ini cannot quote a path, so Moses must be run from inside a folder with such a name.
    at = "." if re.search(r"[\s#=]", str(folder.resolve())) else folder.resolve()
    order = len(trie.level_sizes(model.lm.keys))
    ini = ini_text(model.weights, model.limits, order, *(f"{at}/{name}" for name in _FILES))
    with staged(folder) as scratch:
        phrases, reordering, arpa = (scratch / name for name in _FILES)
        write_tables(model.table, phrases, reordering)
        write_arpa(model.lm, arpa)
        write_lines(scratch / "moses.ini", [ini])
    return folder / "moses.ini"
