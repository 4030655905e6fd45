"""The recipe in Moses' terms: what Moses cannot follow, and the decoder's file before tuning."""

from collections.abc import Mapping

from tirgum.errors import TirgumError

REORDERING = "wbe-msd-bidirectional-fe"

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


def check_recipe(recipe: Mapping[str, object]) -> None:
    if lacking := sorted(recipe.keys() - _SETTINGS):
        raise TirgumError(
            f"bad configuration: the moses engine has no setting {', '.join(lacking)}; "
            "take it out of the recipe, or use `engine: embedded`"
        )
    length = recipe["max_length"]
    if isinstance(length, int) and length > _LONGEST_SENTENCE:
        raise TirgumError(
            f"bad configuration: max_length is {length}, but MGIZA++ aligns at most "
            f"{_LONGEST_SENTENCE} tokens; lower it, or use `engine: embedded`"
        )


def untuned_ini(recipe: Mapping[str, object]) -> str:
    """A moses.ini with Moses' usual first weights, which come last. Paths start at its folder."""
    factors = "input-factor=0 output-factor=0"
    sections = {
        "input-factors": [0],
        "mapping": ["0 T 0"],
        "distortion-limit": [recipe["distortion_limit"]],
        "search-algorithm": [1],  # cube pruning
        "cube-pruning-pop-limit": [recipe["pop_limit"]],
        "stack": [recipe["pop_limit"]],
        "feature": [
            "UnknownWordPenalty",
            "WordPenalty",
            "PhrasePenalty",
            f"PhraseDictionaryMemory name=TranslationModel0 num-features=4 {factors} "
            f"table-limit={recipe['table_limit']} path=phrase-table.gz",
            f"LexicalReordering name=LexicalReordering0 num-features=6 {factors} "
            f"type={REORDERING}-allff path=reordering-table.gz",
            "Distortion",
            f"KENLM name=LM0 factor=0 order={recipe['lm_order']} path=../lm.arpa",
        ],
        "weight": [
            "UnknownWordPenalty0= 1",
            "WordPenalty0= -1",
            "PhrasePenalty0= 0.2",
            "TranslationModel0= 0.2 0.2 0.2 0.2",
            "LexicalReordering0= 0.3 0.3 0.3 0.3 0.3 0.3",
            "Distortion0= 0.3",
            "LM0= 0.5",
        ],
    }
    return "\n".join(
        f"[{name}]\n" + "".join(f"{line}\n" for line in lines) for name, lines in sections.items()
    )
