"""The record of what made a result, at the result's own path under `provenance/`.

A record is JSON: rule, log, command, settings and inputs, and then code or programs. Paths in it
start from the results folder, so that the folder can be moved.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tirgum.bundle import PACKAGE, ROOT

Record = dict[str, Any]

FOLDER = "provenance"


class Records:
    def __init__(self, results: Path) -> None:
        self.results = results

    def name_of(self, path: Path) -> str:
        """A file's name in records, which is the same wherever the results and Tirgum are."""
        if path.is_relative_to(self.results):
            return path.relative_to(self.results).as_posix()
        for folder in (PACKAGE / "bundled", PACKAGE, ROOT):
            if path.is_relative_to(folder):
                return f"tirgum:{path.relative_to(folder)}"
        return f"own:{path}"

    def file_of(self, name: str) -> Path:
        return self.results / FOLDER / f"{name}.json"

    def read(self, name: str) -> Record | None:
        """None if the result has no record, or one that was cut short."""
        with suppress(OSError, ValueError):
            record = json.loads(self.file_of(name).read_bytes())
            return record if isinstance(record, dict) and "inputs" in record else None
        return None

    def names(self, folder: str = "") -> Iterator[str]:
        """Of the results that have a record."""
        top = self.results / FOLDER
        for path in sorted((top / folder).rglob("[!.]*.json")):
            if path.is_file():
                yield path.relative_to(top).as_posix().removesuffix(".json")

    def seconds_file(self, record: Record) -> Path:
        """A job's time is kept beside its log, so that a record is the same on every run."""
        return (self.results / str(record["log"])).with_suffix(".seconds")
