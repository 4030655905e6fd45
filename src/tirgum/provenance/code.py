"""The code that a step really loaded: our modules, the user's own, and the libraries."""

import re
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from tirgum.provenance.digests import digest_of

STARTED = time.time()  # about when this process began to load its code

_PACKAGE = Path(__file__).parents[1]
_OURS = "tirgum/"  # starts the name of each of our modules; a user's starts with `./`


def _loaded_files() -> Iterator[tuple[str, Path]]:
    here = Path.cwd()
    installed = [Path(prefix) for prefix in (sys.prefix, sys.base_prefix)]
    for module in list(sys.modules.values()):
        if not isinstance(file := getattr(module, "__dict__", {}).get("__file__"), str):
            continue
        if file.startswith(f"{_PACKAGE}/"):
            yield _OURS + Path(file).relative_to(_PACKAGE).as_posix(), Path(file)
        elif file.startswith(f"{here}/") and not any(map(Path(file).is_relative_to, installed)):
            yield f"./{Path(file).relative_to(here).as_posix()}", Path(file)


def _loaded_libraries() -> Iterator[tuple[str, str]]:
    for requirement in metadata.requires("tirgum") or []:
        name = re.split(r"[^\w.-]", requirement)[0]
        if not re.search("extra == .dev.", requirement):
            with suppress(metadata.PackageNotFoundError):
                files = metadata.distribution(name).read_text("RECORD") or f"{name}/"
                if not sys.modules.keys().isdisjoint(re.findall(r"^\w+", files, re.MULTILINE)):
                    yield name, metadata.version(name)


def loaded_code() -> dict[str, str | None]:
    """The digest of each module that is loaded, and the version of each library."""
    modules = {
        # A module that was edited while the step ran is not the one that ran.
        name: digest_of(path) if path.exists() and path.stat().st_ctime < STARTED else "edited"
        for name, path in sorted(_loaded_files())
    }
    return modules | dict(_loaded_libraries())


@cache
def _present_state(name: str) -> str | None:
    if "/" in name:
        return digest_of(
            _PACKAGE / name.removeprefix(_OURS) if name.startswith(_OURS) else Path(name)
        )
    with suppress(metadata.PackageNotFoundError):
        return metadata.version(name)
    return None


def changed_code(loaded: Mapping[str, str | None]) -> list[str]:
    return [name for name, state in loaded.items() if _present_state(name) != state]
