"""Phrase-based models on disk. docs/engine.md has the details."""

from dataclasses import asdict
from pathlib import Path

from tirgum.smt import features
from tirgum.smt.lm.model import LanguageModel
from tirgum.smt.model import Limits, Model
from tirgum.smt.phrases.table import PhraseTable
from tirgum.support.formats import (
    SETTINGS_FILE,
    Format,
    PartFormat,
    check_belonging,
    checksums,
    refuse_unknown,
)

MODEL = Format("tirgum-model", (1, 2, 3))
LM = PartFormat("tirgum-lm", (1,), LanguageModel, "lm")
TABLE = PartFormat("tirgum-phrases", (1,), PhraseTable, "phrases")
_PARTS = (LM.folder, TABLE.folder)
_KEYS = ("format", "version", "weights", "limits", "crc32")


def save_settings(model: Model, folder: Path, *others: str) -> None:
    """Complete a folder that holds the model's parts, and the `others` that belong with them."""
    MODEL.write(
        folder / SETTINGS_FILE,
        weights=features.by_name(model.weights),
        limits=asdict(model.limits),
        crc32=checksums(folder, _PARTS + others),
    )


def write_model(model: Model, folder: Path, *others: str) -> None:
    LM.save(model.lm, folder / LM.folder)
    TABLE.save(model.table, folder / TABLE.folder)
    save_settings(model, folder, *others)


def read_model(folder: Path) -> Model:
    with MODEL.reading(folder / SETTINGS_FILE) as document:
        refuse_unknown(document, _KEYS + ("target",) * (document["version"] == 2), "setting")
        weights, limits = features.from_names(document["weights"]), Limits(**document["limits"])
        table, lm = TABLE.load(folder / TABLE.folder), LM.load(folder / LM.folder)
        if document["version"] > 1:
            check_belonging(folder, _PARTS, document)
        return Model(table, lm, weights, limits)
