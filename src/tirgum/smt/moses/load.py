"""Reading a phrase-based model that Moses trained, from its moses.ini."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from tirgum.errors import TirgumError
from tirgum.smt import features
from tirgum.smt.lm.arpa import read_arpa
from tirgum.smt.model import MAX_WIDTH, Limits, Model
from tirgum.smt.moses.ini import REORDERING
from tirgum.smt.moses.tables import read_tables
from tirgum.support.files import read_lines

# Each supported feature function's group of weights, and its arguments; None allows any value.
_ONE_FACTOR = {"input-factor": "0", "output-factor": "0", "path": None}
_FEATURES: dict[str, tuple[str, dict[str, str | None]]] = {
    "UnknownWordPenalty": ("UnknownWordPenalty", {}),
    "WordPenalty": ("WordPenalty", {}),
    "PhrasePenalty": ("PhrasePenalty", {}),
    "Distortion": ("Distortion", {}),
    "PhraseDictionaryMemory": (
        "TranslationModel",
        {**_ONE_FACTOR, "num-features": "4", "table-limit": None},
    ),
    "LexicalReordering": (
        "LexicalReordering",
        {**_ONE_FACTOR, "num-features": "6", "type": f"{REORDERING}-allff"},
    ),
    "KENLM": ("LM", {"factor": "0", "path": None, "order": None, "lazyken": None, "load": None}),
}
_FIXED_SECTIONS = {"input-factors": ["0"], "output-factors": ["0"], "mapping": ["0 T 0"]}
_READ_SECTIONS = {"feature", "weight", "distortion-limit", "cube-pruning-pop-limit"}
# These steer how Moses searches or reports, and are no part of the model.
_IGNORED_SECTIONS = {"threads", "s", "stack", "search-algorithm", "v", "verbose"}
_KENLM_BINARY = b"mmap lm "


class Feature(NamedTuple):
    name: str
    arguments: dict[str, str]


def _sections(lines: list[str]) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {}
    current = None
    for number, line in enumerate(lines, 1):
        line = line.partition("#")[0].strip()
        if line.startswith("[") and line.endswith("]"):
            current = sections.setdefault(line[1:-1], [])
        elif line and current is None:
            raise ValueError(f"line {number} stands before any [section]")
        elif line and current is not None:
            current.append(" ".join(line.split()))
    for name, content in sections.items():
        if name not in _READ_SECTIONS | _IGNORED_SECTIONS and content != _FIXED_SECTIONS.get(name):
            raise ValueError(f"unsupported setting [{name}] {' '.join(content)}".strip())
    return sections


def _features(lines: list[str]) -> dict[str, Feature]:
    """By the name of their group of weights."""
    found: dict[str, Feature] = {}
    for kind, *settings in map(str.split, lines):
        if kind not in _FEATURES:
            raise ValueError(f"unsupported feature {kind}; supported: {', '.join(_FEATURES)}")
        group, allowed = _FEATURES[kind]
        if group in found:
            raise ValueError(f"unsupported: a second {kind}")
        arguments = dict(setting.partition("=")[::2] for setting in settings)
        name = arguments.pop("name", f"{kind}0")
        for key, value in arguments.items():
            if key not in allowed or allowed[key] not in (None, value):
                raise ValueError(f"unsupported setting of {kind}: {key}={value}")
        found[group] = Feature(name, arguments)
    for kind in ("PhraseDictionaryMemory", "KENLM"):
        if _FEATURES[kind][0] not in found:
            raise ValueError(f"the model has no {kind} feature")
    return found


def _weights(lines: list[str], found: dict[str, Feature]) -> dict[str, list[float]]:
    given = {name.rstrip("="): list(map(float, rest)) for name, *rest in map(str.split, lines)}
    weights = features.by_name(np.zeros(features.COUNT))
    for group, feature in found.items():
        weights[group] = given.pop(feature.name, [1.0] if group == "UnknownWordPenalty" else [])
    if given:
        raise ValueError(f"unsupported: weights without a feature: {', '.join(given)}")
    return weights


def _limits(sections: dict[str, list[str]], table: Feature) -> Limits:
    # The defaults are Moses'. To it, -1 is no distortion limit, and 0 is no table limit.
    return Limits(
        distortion_limit=int(" ".join(sections.get("distortion-limit", ["-1"]))),
        table_limit=int(table.arguments.get("table-limit", 20)) or MAX_WIDTH,
        pop_limit=int(" ".join(sections.get("cube-pruning-pop-limit", ["1000"]))),
    )


def _path(ini: Path, feature: Feature) -> Path:
    """A relative path counts from the ini's folder. As in Moses, .gz may be left out."""
    path = ini.parent / feature.arguments.get("path", "")
    for candidate in (path, Path(f"{path}.gz")):
        if candidate.is_file():
            return candidate
    raise ValueError(f"{feature.name} needs a text file, and {path} is none")


def load_moses_model(ini: Path) -> Model:
    try:
        sections = _sections(read_lines(ini))
        found = _features(sections.get("feature", []))
        weights = features.from_names(_weights(sections.get("weight", []), found))
        limits = _limits(sections, found["TranslationModel"])
        phrases, lm = _path(ini, found["TranslationModel"]), _path(ini, found["LM"])
        reordering = (
            _path(ini, found["LexicalReordering"]) if "LexicalReordering" in found else None
        )
        with lm.open("rb") as stream:
            if stream.read(len(_KENLM_BINARY)) == _KENLM_BINARY:
                raise ValueError(f"unsupported: {lm} is a binary KenLM model; name its ARPA file")
    except (ValueError, OSError) as error:
        raise TirgumError(f"{ini}: {error}") from None
    return Model(read_tables(phrases, reordering), read_arpa(lm), weights, limits)
