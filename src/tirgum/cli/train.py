"""`tirgum train`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from tirgum.cli.engine import CORES, Threads, Trust
from tirgum.errors import TirgumError
from tirgum.support.files import alone_in, read_parallel

if TYPE_CHECKING:
    from tirgum.config.settings import Config

_MOST_CAPITALS = 0.2  # of lines, in tokens that are lower case but for acronyms


def _config(configfile: list[Path], recipe: str | None, changes: list[str]) -> "Config":
    from tirgum.config.files import laid_over, read_config, retyped
    from tirgum.config.settings import Config

    settings = read_config(*configfile)
    settings["recipe"] = name = recipe or settings["recipe"]
    for change in changes if name in settings["recipes"] else []:
        keys, is_set, text = change.partition("=")
        if not is_set:
            raise TirgumError(f"--set {change}: write it as KEY=VALUE, such as lm_order=4")
        value: Any = retyped(text, text)
        for key in reversed(["recipes", name, *keys.split(".")]):
            value = {key: value}
        settings = laid_over(settings, value)
    return Config.of(settings)


def train(
    train: Annotated[tuple[Path, Path], Option(metavar="SRC TGT", help="Training text.")],
    tune: Annotated[tuple[Path, Path], Option(metavar="SRC TGT", help="Tuning text.")],
    out: Annotated[Path, Option(help="The folder for the model.")],
    recipe: Annotated[str | None, Option(help="paper (the default), or the better best.")] = None,
    changes: Annotated[
        list[str] | None,
        Option("--set", metavar="KEY=VALUE", help="A recipe's setting, such as network.epochs=8."),
    ] = None,
    configfile: Annotated[
        list[Path] | None, Option(help="A config, for its recipe, direction, languages and seed.")
    ] = None,
    direction: Annotated[str | None, Option(help="SRC's and TGT's languages, as in ti-en.")] = None,
    language: Annotated[str, Option(help="TGT's language, if SRC's is English.")] = "ti",
    transliterate: Annotated[
        bool, Option(help="Whether the tokens of a language in Ge'ez script are in Latin letters.")
    ] = True,
    plain: Annotated[
        bool, Option("--plain", help="The files are text as people write it, and not tokens.")
    ] = False,
    segmenter: Annotated[Path | None, Option(help="A segmenter.json that cuts SRC.")] = None,
    trust: Trust = False,
    seed: Annotated[int | None, Option(min=0, help="For all that is random; by default 1.")] = None,
    threads: Threads = CORES,
) -> None:
    """Train and tune a system on line-aligned text: tokens, or plain text with --plain.

    Example: tirgum train --train train.en train.ti --tune tune.en tune.ti --out model
    """
    from dataclasses import replace

    from tirgum.config.settings import parse_direction
    from tirgum.corpus.intake import check_sides
    from tirgum.corpus.sources import Source
    from tirgum.recipes import train as training
    from tirgum.recipes.sides import Sides
    from tirgum.segment import load_segmenter
    from tirgum.text.language_names import language_tag
    from tirgum.text.orthography import Orthography

    config = _config(configfile or [], recipe, changes or [])
    config.chosen_recipe.check()
    direction = direction or config.direction
    tags = parse_direction(direction) if direction else ["en", language_tag(language)]
    source, target = (config.language(tag, transliterate) for tag in tags)
    texts = [*read_parallel(*train), *read_parallel(*tune)]
    for path, lines in zip(train + tune, texts, strict=True):
        if not any(map(str.strip, lines)):
            raise TirgumError(f"{path}: holds no text")

    if plain:
        for paths, both in ((train, texts[:2]), (tune, texts[2:])):
            check_sides([Source(str(path)) for path in paths], both, (source, target))
        sides = Sides(source, target, Orthography.learn(texts[1], target.lowercase))
        texts = [
            list(map(one.prepare, lines))
            for one, lines in zip([source, target] * 2, texts, strict=True)
        ]
    else:
        source, target = (
            replace(one, lowercase=one.lowercase and _are_lowercase(lines))
            for one, lines in zip((source, target), texts, strict=False)
        )
        sides = Sides(source, target, Orthography(target.lowercase))
    if segmenter:
        loaded = load_segmenter(segmenter)
        sides = replace(sides, segmenter=loaded.trust() if trust else loaded)
    parallel, name = ((texts[0], texts[1]), (texts[2], texts[3])), f"{train[0]} and {tune[0]}"
    seed = config.seed if seed is None else seed
    with alone_in(out, f"another `tirgum train` is writing to {out}; name another folder"):
        training.train(config.chosen_recipe, *parallel, sides, out, seed, threads, name)


def _are_lowercase(lines: list[str]) -> bool:
    return sum(line != line.lower() for line in lines) <= _MOST_CAPITALS * len(lines)
