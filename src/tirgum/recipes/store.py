"""A model of either recipe, in a folder that may hold an older one and the user's own files."""

import shutil
from pathlib import Path

from tirgum.errors import TirgumError
from tirgum.recipes.best import store as best
from tirgum.recipes.best.model import BestModel
from tirgum.smt.formats import PART_FILE
from tirgum.smt.lm.arpa import write_arpa
from tirgum.smt.model import Model
from tirgum.smt.staging import finish_moving, staged
from tirgum.smt.store import LM, MODEL, SETTINGS_FILE, TABLE, read_model, write_model

_ARPA_FILE = "lm.arpa"


def _ours(folder: Path) -> dict[str, bool]:
    """For each name that a model may take, whether what has that name now is a model's."""
    is_phrase_based = MODEL.is_of(folder / SETTINGS_FILE)
    is_best = best.MODEL.is_of(folder / SETTINGS_FILE)
    parts = {
        part.folder: is_phrase_based or part.is_of(folder / part.folder / PART_FILE)
        for part in (LM, TABLE)
    }
    return parts | {
        SETTINGS_FILE: is_phrase_based or is_best,
        _ARPA_FILE: is_phrase_based,
        best.FOLDER: is_best or best.holds_parts(folder),
    }


def _names(is_best: bool) -> list[str]:
    return [best.FOLDER] if is_best else [LM.folder, TABLE.folder, _ARPA_FILE]


def check_place(folder: Path, is_best: bool) -> None:
    """Refuse a folder in which saving a model would replace anything but an older model."""
    finish_moving(folder)
    ours = _ours(folder)
    for name in [SETTINGS_FILE, *_names(is_best)]:
        if (folder / name).exists() and not ours[name]:
            raise TirgumError(
                f"{folder / name} is no part of a model, and would be replaced; "
                "move it, or name another folder"
            )


def _remove_other_recipe(folder: Path, is_best: bool, ours: dict[str, bool]) -> None:
    for name in filter(ours.get, _names(not is_best)):
        if (folder / name).is_dir():
            shutil.rmtree(folder / name)
        else:
            (folder / name).unlink(missing_ok=True)


def save_model(model: Model | BestModel, folder: Path, with_arpa: bool = False) -> None:
    """An older model stays until this one is written whole. Other files are left alone."""
    is_best = isinstance(model, BestModel)
    check_place(folder, is_best)
    ours = _ours(folder)
    with staged(folder) as scratch:
        if isinstance(model, BestModel):
            best.write_best(model, scratch)
        else:
            write_model(model, scratch)
            if with_arpa:
                write_arpa(model.lm, scratch / _ARPA_FILE)
    _remove_other_recipe(folder, is_best, ours)


def load_model(folder: Path) -> Model | BestModel:
    finish_moving(folder)
    is_best = best.MODEL.is_of(folder / SETTINGS_FILE)
    return best.read_best(folder) if is_best else read_model(folder)
