"""The workflow's settings, laid over their defaults and checked before any job."""

import json
import re
from collections.abc import Mapping
from typing import Any

import jsonschema
import yaml

from tirgum.bundle import ROOT
from tirgum.corpus.plan import full_corpus
from tirgum.errors import TirgumError, errors_at
from tirgum.recipes.best.settings import is_best
from tirgum.segment.methods import method_class

_JSON_VALUE = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:e-?[0-9]+)?|true|false|null", re.I)


def default_config() -> dict[str, Any]:
    return dict(yaml.safe_load((ROOT / "config.yaml").read_bytes()))


def laid_over(defaults: Any, settings: Any) -> Any:
    """Merge maps at every depth, as Snakemake does with config files."""
    if not isinstance(defaults, Mapping) or not isinstance(settings, Mapping):
        return settings
    return {**defaults, **{key: laid_over(defaults.get(key), settings[key]) for key in settings}}


def retyped(settings: Any, typed: Any) -> Any:
    """Restore the numbers and switches among the settings `typed` after --config.

    Snakemake gives every value inside a map or a list there as a string.
    """
    if isinstance(settings, Mapping) and isinstance(typed, Mapping):
        return {key: retyped(value, typed.get(key)) for key, value in settings.items()}
    if isinstance(settings, list) and settings == typed:
        return [retyped(value, value) for value in settings]
    if isinstance(settings, str) and settings == typed and _JSON_VALUE.fullmatch(settings):
        return json.loads(settings.lower())
    return settings


def check_schema(settings: Mapping[str, Any], schema_name: str, *under: str) -> None:
    """Refuse settings that break workflow/schemas/NAME.schema.yaml; `under` is their key."""
    schema = yaml.safe_load((ROOT / f"workflow/schemas/{schema_name}.schema.yaml").read_bytes())
    faults = [
        f"{'.'.join(map(str, [*under, *error.absolute_path])) or 'top level'}: {error.message}"
        for error in jsonschema.Draft202012Validator(schema).iter_errors(settings)
    ]
    if faults:
        raise TirgumError("bad configuration: " + "; ".join(faults))


def check_config(config: Mapping[str, Any]) -> None:
    check_schema(config, "config")
    check_schema(config["sources"], "sources", "sources")
    check_schema(config.get("moses", {}), "moses", "moses")
    for key, table in (("corpus", "corpora"), ("recipe", "recipes"), ("schemes", "segmenters")):
        for name in config[key] if key == "schemes" else [config[key]]:
            if name not in config[table]:
                known = ", ".join(config[table])
                raise TirgumError(f"bad configuration: {key}: `{table}` has no {name!r} ({known})")
    if is_best(config["recipes"]["paper"]):
        raise TirgumError("bad configuration: recipes.paper takes no network; use `recipe: best`")
    if re.search("[{}]", config["results"]):
        raise TirgumError(
            "bad configuration: results: Snakemake takes braces in an output's path for wildcards; "
            "to write inside such a folder, give it as --directory"
        )
    # Entries that are not in use are checked too: a misspelt name makes one.
    for name, corpus in config["corpora"].items():
        with errors_at(f"bad configuration: corpora.{name}"):
            full_corpus(corpus)
    shipped = default_config()["segmenters"]
    for name, entry in config["segmenters"].items():
        if entry != shipped.get(name):  # which spares importing every method
            with errors_at(f"bad configuration: segmenters.{name}"):
                keys = {"method", "unlabelled", *method_class(entry["method"]).settings}
                if unknown := ", ".join(sorted(map(str, entry.keys() - keys))):
                    raise TirgumError(f"method {entry['method']} has no setting {unknown}")


def recipe_settings(config: Mapping[str, Any], name: str) -> dict[str, Any]:
    """A recipe takes what it does not set from `best` if it has a network, and from `paper`."""
    recipes = config["recipes"]
    if name not in recipes:
        raise TirgumError(f"there is no recipe {name!r}; there is: {', '.join(recipes)}")
    own = laid_over(recipes["best"], recipes[name]) if is_best(recipes[name]) else recipes[name]
    return dict(recipes["paper"] | own)
