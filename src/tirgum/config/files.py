"""Config files: laying one over another, and the faults that Snakemake would pass over."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from tirgum.config import DEFAULTS
from tirgum.errors import TirgumError
from tirgum.support.files import read_lines

_JSON_VALUE = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:e-?[0-9]+)?|true|false|null", re.I)


class _OnceOnly(yaml.SafeLoader):
    """YAML readers keep the last of two equal keys, which loses a block that was pasted in."""

    def compose_mapping_node(self, anchor: Any) -> yaml.MappingNode:
        node = super().compose_mapping_node(anchor)
        first: dict[str, yaml.Node] = {}
        for key, _ in node.value:
            if (earlier := first.setdefault(str(key.value), key)) is not key:
                raise yaml.MarkedYAMLError(
                    problem=f"`{key.value}` is also set on line {earlier.start_mark.line + 1}; "
                    "keep one, or merge the two",
                    problem_mark=key.start_mark,
                )
        return node


def check_config_files(paths: Iterable[str | Path]) -> None:
    for path in map(Path, paths):
        # JSON may hold tabs, which YAML may not. Snakemake names a missing file itself.
        if path.suffix == ".json" or not path.is_file():
            continue
        try:
            root = yaml.compose("\n".join(read_lines(path)), _OnceOnly)
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark or error.problem_mark
            place = f"{path}, line {mark.line + 1}" if mark else path
            cause = ", ".join(filter(None, (error.context, error.problem)))
            raise TirgumError(f"{place}: {cause}") from None
        except yaml.YAMLError as error:
            raise TirgumError(f"{path}: {str(error).splitlines()[0]}") from None
        if not isinstance(root, yaml.MappingNode):
            raise TirgumError(f"{path}: holds no settings, such as `seed: 1`")


def laid_over(defaults: Any, settings: Any) -> Any:
    """Merge maps at every depth, as Snakemake does with config files."""
    if not isinstance(defaults, Mapping) or not isinstance(settings, Mapping):
        return settings
    return {**defaults, **{key: laid_over(defaults.get(key), settings[key]) for key in settings}}


def read_config(*paths: Path) -> dict[str, Any]:
    """The defaults, with these files laid over them."""
    check_config_files(paths)
    config: dict[str, Any] = {}
    for path in (DEFAULTS, *paths):
        config = laid_over(config, yaml.safe_load("\n".join(read_lines(path))))
    return config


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
