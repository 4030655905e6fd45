"""The recipe in Moses' terms: what Moses cannot follow, and the decoder's file before tuning."""

from dataclasses import asdict

from tirgum.errors import TirgumError
from tirgum.recipes.recipe import Recipe
from tirgum.smt.features import START_WEIGHTS
from tirgum.smt.moses.ini import ini_text
from tirgum.smt.settings import PhraseSettings

# Listed one by one, so that a setting added for the other engine is refused and not ignored.
_SETTINGS = {
    "max_length",
    "max_phrase_length",
    "lm_order",
    "distortion_limit",
    "table_limit",
    "pop_limit",
    "nbest",
    "tuning_rounds",
}
_LONGEST_SENTENCE = 100  # MGIZA++ cuts off the rest


def check_recipe(recipe: Recipe) -> None:
    if lacking := sorted(asdict(recipe).keys() - _SETTINGS):
        raise TirgumError(
            f"bad configuration: the moses engine has no setting {', '.join(lacking)}; "
            "take it out of the recipe, or use `engine: embedded`"
        )
    if (length := recipe.max_length) > _LONGEST_SENTENCE:
        raise TirgumError(
            f"bad configuration: max_length is {length}, but MGIZA++ aligns at most "
            f"{_LONGEST_SENTENCE} tokens; lower it, or use `engine: embedded`"
        )


def untuned_ini(recipe: PhraseSettings) -> str:
    """A moses.ini with Moses' usual first weights. Paths start at its folder."""
    paths = "phrase-table.gz", "reordering-table.gz", "../lm.arpa"
    return ini_text(START_WEIGHTS, recipe.limits, recipe.lm_order, *paths)
