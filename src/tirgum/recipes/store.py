"""A model of any recipe, in a folder that may hold an older one and the user's own files."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tirgum.errors import TirgumError
from tirgum.recipes import RECIPES
from tirgum.recipes.recipe import SIDES_FILE, Recipe
from tirgum.support.formats import PART_FILE, SETTINGS_FILE
from tirgum.support.staging import finish_moving, staged


def recipe_of(folder: Path) -> type[Recipe]:
    """For a folder with no model it is the first recipe, whose reader says what is wrong."""
    finish_moving(folder)
    recipes = list(RECIPES.values())
    return next((recipe for recipe in recipes if recipe.made(folder)), recipes[0])


def _names(recipe: type[Recipe]) -> list[str]:
    return [SETTINGS_FILE, SIDES_FILE, *recipe.parts]


def _is_ours(path: Path) -> bool:
    """Whether it belongs to the model beside it, or says itself that it is a part of one."""
    if (recipe := recipe_of(path.parent)).made(path.parent) and path.name in _names(recipe):
        return True
    indexes = path.rglob(PART_FILE) if path.is_dir() else path.parent.glob(path.name)
    return any(
        one.suffix == ".json" and b'"format": "tirgum-' in one.read_bytes() for one in indexes
    )


@contextmanager
def replacing_model(folder: Path, recipe: type[Recipe]) -> Iterator[Path]:
    """Yield an empty folder for a model. An older one stays until the block has ended well.

    Other files are left alone, and a folder in which one would be replaced is refused.
    """
    finish_moving(folder)
    for path in (folder / name for name in _names(recipe)):
        if path.exists() and not _is_ours(path):
            raise TirgumError(
                f"{path} is no part of a model, and would be replaced; "
                "move it, or name another folder"
            )
    others = (
        folder / name for each in RECIPES.values() if each is not recipe for name in each.parts
    )
    outdated = [path for path in others if path.exists() and _is_ours(path)]
    with staged(folder) as scratch:
        yield scratch
    for path in outdated:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
