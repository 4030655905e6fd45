"""The recipe's models on disk. docs/best.md has the details."""

from pathlib import Path

from numpy.lib.recfunctions import rename_fields

from tirgum.hybrid.model import Components, HybridModel, Memory, TrainedNetwork
from tirgum.hybrid.settings import MAX_SAMPLES
from tirgum.smt.store import read_model, write_model
from tirgum.support.formats import (
    PART_FILE,
    SETTINGS_FILE,
    Format,
    PartFormat,
    check_belonging,
    checksums,
    refuse_unknown,
)

MODEL = Format("tirgum-best-model", (1, 2))
FOLDER = "best"  # holds all but the settings

_MEMORY = PartFormat("tirgum-memory", (1,), Memory, "memory")
_NETWORK = PartFormat("tirgum-network", (1, 2), TrainedNetwork, "network")
_KEYS = ("format", "version", "drafts", "advisers_share", "crc32")
_SYSTEMS = "morphemes", "words"
_INDEXES = [
    *(f"{name}/{SETTINGS_FILE}" for name in _SYSTEMS),
    *(f"{part.folder}/{PART_FILE}" for part in (_MEMORY, _NETWORK)),
]


def write_hybrid(model: HybridModel, folder: Path, *others: str) -> None:
    """`others` are files in the folder that belong with the model."""
    parts = folder / FOLDER
    for name in _SYSTEMS:
        write_model(getattr(model.components, name), parts / name)
    _MEMORY.save(model.components.memory, parts / _MEMORY.folder)
    _NETWORK.save(model.network, parts / _NETWORK.folder)
    MODEL.write(
        folder / SETTINGS_FILE,
        drafts=model.samples,
        advisers_share=model.suggestions_share,
        crc32=checksums(parts, _INDEXES) | checksums(folder, others),
    )


def _from_version_1(network: TrainedNetwork) -> TrainedNetwork:
    """Its scoring layer's parameters have other names."""
    renamed = {
        name: name.replace("judge", "scoring")
        .replace("clues", "features")
        .replace("verdict", "output")
        for name in network.weights.dtype.names or ()
    }
    return network._replace(weights=rename_fields(network.weights, renamed))


def read_hybrid(folder: Path) -> HybridModel:
    parts = folder / FOLDER
    with MODEL.reading(folder / SETTINGS_FILE) as document:
        is_first = document["version"] == 1
        refuse_unknown(document, _KEYS + ("joins", "target") * is_first, "setting")
        if type(samples := document["drafts"]) is not int or not 1 <= samples <= MAX_SAMPLES:
            raise ValueError(f"drafts must be from 1 to {MAX_SAMPLES}")
        if not 0 < (share := document["advisers_share"]) < 1:
            raise ValueError("advisers_share must be between 0 and 1")
        morphemes, words = (read_model(parts / name) for name in _SYSTEMS)
        components = Components(morphemes, words, _MEMORY.load(parts / _MEMORY.folder))
        network = _NETWORK.load(parts / _NETWORK.folder)
        check_belonging(parts, _INDEXES, document)
        return HybridModel(
            components, _from_version_1(network) if is_first else network, samples, share
        )
