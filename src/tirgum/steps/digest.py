"""Digests of the steps' code. As a rule's parameter, one reruns the rule when its code changes."""

import hashlib
import re
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]

# Parsing every module would slow each start. Ruff keeps imports absolute and in these two forms.
_IMPORT = re.compile(
    r"^( *)(?:from tirgum([\w.]*) import (\([^)]*\)|.*)|import tirgum([\w.]*))", re.MULTILINE
)


def _module(path: Path) -> Path | None:
    return next(filter(Path.is_file, [path / "__init__.py", path.with_suffix(".py")]), None)


@cache
def _imports(module: Path, top_only: bool) -> set[Path]:
    found = set()
    for indent, origin, names, whole in _IMPORT.findall(module.read_text("utf-8")):
        if not (indent and top_only):
            path = _PACKAGE.joinpath(*(origin or whole).split("."))
            for name in re.findall(r"\w+", names) or ["__init__"]:
                found.add(_module(path / name) or _module(path))
    return {path for path in found if path}


def modules_behind(*parts: str) -> set[Path]:
    """The named modules or packages (`smt/lm`), and all of the package that they import.

    A step's commands import what they need inside their bodies. Where other parts are named
    beside a step, they stand for those imports, so that one command does not rerun another's jobs.
    """
    waiting = []
    for part in parts:
        path = _PACKAGE / part
        waiting += list(path.rglob("*.py")) if path.is_dir() else [path.with_suffix(".py")]
    modules = set()
    while waiting:
        module = waiting.pop()
        if module not in modules:
            modules.add(module)
            waiting += _imports(module, len(parts) > 1 and module.parent == _PACKAGE / "steps")
    return modules


@cache
def code_digest(*parts: str) -> str:
    digest = hashlib.sha256()
    for module in sorted(modules_behind(*parts)):
        digest.update(module.read_bytes())
    return digest.hexdigest()[:16]
