"""Faults in a config file's YAML, which Snakemake passes over or reports without their place."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from tirgum.errors import TirgumError
from tirgum.files import read_lines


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
