"""The recipe's models on disk. docs/best.md has the details."""

from pathlib import Path

from tirgum.recipes.best.model import BestModel, Learnt, Memory, Panel
from tirgum.recipes.best.settings import MAX_DRAFTS
from tirgum.smt.formats import PART_FILE, Format, PartFormat, checksum, refuse_unknown
from tirgum.smt.store import SETTINGS_FILE, read_model, write_model

MODEL = Format("tirgum-best-model", (1,))
FOLDER = "best"  # holds all but the settings

_MEMORY = PartFormat("tirgum-memory", (1,), Memory, "memory")
_LEARNT = PartFormat("tirgum-network", (1,), Learnt, "network")
_KEYS = ("format", "version", "drafts", "advisers_share", "joins", "target", "crc32")
_SYSTEMS = "morphemes", "words"
_INDEXES = [
    *(f"{name}/{SETTINGS_FILE}" for name in _SYSTEMS),
    *(f"{part.folder}/{PART_FILE}" for part in (_MEMORY, _LEARNT)),
]


def holds_parts(folder: Path) -> bool:
    return _LEARNT.is_of(folder / FOLDER / _LEARNT.folder / PART_FILE)


def write_best(model: BestModel, folder: Path) -> None:
    parts = folder / FOLDER
    for name in _SYSTEMS:
        write_model(getattr(model.panel, name), parts / name)
    _MEMORY.save(model.panel.memory, parts / _MEMORY.folder)
    _LEARNT.save(model.learnt, parts / _LEARNT.folder)
    MODEL.write(
        folder / SETTINGS_FILE,
        drafts=model.drafts,
        advisers_share=model.advisers_share,
        joins=model.joins,
        target=dict(model.target),
        crc32={name: checksum(parts / name) for name in _INDEXES},
    )


def read_best(folder: Path) -> BestModel:
    parts = folder / FOLDER
    with MODEL.reading(folder / SETTINGS_FILE) as document:
        refuse_unknown(document, _KEYS, "setting")
        drafts, joins = document["drafts"], document["joins"]
        if type(drafts) is not int or not 1 <= drafts <= MAX_DRAFTS or type(joins) is not bool:
            raise ValueError(f"drafts must be from 1 to {MAX_DRAFTS}, and joins true or false")
        if not 0 < (share := document["advisers_share"]) < 1:
            raise ValueError("advisers_share must be between 0 and 1")
        morphemes, words = (read_model(parts / name) for name in _SYSTEMS)
        panel = Panel(morphemes, words, _MEMORY.load(parts / _MEMORY.folder))
        learnt = _LEARNT.load(parts / _LEARNT.folder)
        for name in _INDEXES:
            if checksum(parts / name) != document["crc32"][name]:
                raise ValueError(f"this file and {FOLDER}/{name} are from different models")
        return BestModel(panel, learnt, drafts, share, joins, {**document["target"]})
