"""Phrase-based models on disk. docs/engine.md has the details.

model.json   weights, the decoder's limits, the target's settings and the parts' checksums
lm/          a LanguageModel
phrases/     a PhraseTable
"""

from dataclasses import asdict
from pathlib import Path

from tirgum.smt import features
from tirgum.smt.formats import PART_FILE, Format, PartFormat, checksum, refuse_unknown
from tirgum.smt.lm.model import LanguageModel
from tirgum.smt.model import Limits, Model
from tirgum.smt.phrases.table import PhraseTable

SETTINGS_FILE = "model.json"
MODEL = Format("tirgum-model", (1, 2))
LM = PartFormat("tirgum-lm", (1,), LanguageModel, "lm")
TABLE = PartFormat("tirgum-phrases", (1,), PhraseTable, "phrases")
_PARTS = (LM.folder, TABLE.folder)
_KEYS = ("format", "version", "weights", "limits", "target", "crc32")


def save_settings(model: Model, folder: Path) -> None:
    """Complete a folder that holds the model's parts."""
    MODEL.write(
        folder / SETTINGS_FILE,
        weights=features.by_name(model.weights),
        limits=asdict(model.limits),
        target=dict(model.target),
        crc32={part: checksum(folder / part / PART_FILE) for part in _PARTS},
    )


def write_model(model: Model, folder: Path) -> None:
    """Into a new folder. `recipes.store.save_model` is for one that may hold something."""
    LM.save(model.lm, folder / LM.folder)
    TABLE.save(model.table, folder / TABLE.folder)
    save_settings(model, folder)


def read_model(folder: Path) -> Model:
    with MODEL.reading(folder / SETTINGS_FILE) as document:
        refuse_unknown(document, _KEYS, "setting")
        weights, limits = features.from_names(document["weights"]), Limits(**document["limits"])
        table, lm = TABLE.load(folder / TABLE.folder), LM.load(folder / LM.folder)
        if document["version"] == 1:  # it names neither its target nor its parts
            return Model(table, lm, weights, limits)
        for part in _PARTS:
            if checksum(folder / part / PART_FILE) != document["crc32"][part]:
                raise ValueError(f"this file and {part}/{PART_FILE} are from different models")
        return Model(table, lm, weights, limits, {**document["target"]})
