"""What the workflow needs before any job: checked settings, and digests of the steps' code."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import jsonschema
import yaml

from tirgum.bundle import ROOT
from tirgum.errors import TirgumError
from tirgum.segment.methods import full_settings

_PACKAGE = Path(__file__).parents[1]


def default_config() -> dict[str, Any]:
    return dict(yaml.safe_load((ROOT / "config.yaml").read_bytes()))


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
    for key, table in (("corpus", "corpora"), ("recipe", "recipes"), ("schemes", "segmenters")):
        for name in config[key] if key == "schemes" else [config[key]]:
            if name not in config[table]:
                known = ", ".join(config[table])
                raise TirgumError(f"bad configuration: {key}: `{table}` has no {name!r} ({known})")
    for name in config["schemes"]:
        try:
            full_settings(config["segmenters"][name])
        except TirgumError as error:
            raise TirgumError(f"bad configuration: segmenters.{name}: {error}") from None


def recipe_settings(config: Mapping[str, Any], name: str) -> dict[str, Any]:
    """A recipe takes from `paper` whatever it does not set."""
    recipes = config["recipes"]
    if name not in recipes:
        raise TirgumError(f"there is no recipe {name!r}; there is: {', '.join(recipes)}")
    return dict(recipes["paper"] | recipes[name])


def code_digest(*parts: str) -> str:
    """A digest of modules or packages. As a rule's parameter, it reruns the rule on a change."""
    digest = hashlib.sha256()
    for part in parts:
        path = _PACKAGE / part
        for module in sorted(path.rglob("*.py")) if path.is_dir() else [path.with_suffix(".py")]:
            digest.update(module.read_bytes())
    return digest.hexdigest()[:16]
