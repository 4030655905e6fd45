"""The recipes. Nothing outside this package asks which one a model follows."""

from tirgum.recipes.best import Best
from tirgum.recipes.paper import Paper
from tirgum.recipes.recipe import Recipe

# By the entry of `recipes` that holds the defaults. Each has the settings of those before it.
RECIPES: dict[str, type[Recipe]] = {"paper": Paper, "best": Best}
