"""The workflow's side of provenance: which jobs are out of date, and what each will record.

Every rule has one small input file, its signal. The signal is older than all results if the job's
records fit the present settings, inputs and code. If not, it is new, and says what has changed.
"""

import json
import os
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from inspect import signature
from pathlib import Path
from typing import Any

from tirgum.provenance.code import STARTED, changed_code
from tirgum.provenance.digests import digest_of, text_digest
from tirgum.provenance.file_times import hold_time, order_times
from tirgum.provenance.records import Record, Records

_SIGNALS = Path(".snakemake/tirgum")  # written afresh whenever a run is planned
_NOT_CONTENT = ("provenance", "kernels")  # inputs that change no result


def _paths(files: Any, wildcards: Any) -> Iterator[Path]:
    """A rule's input or output, which may be a pattern, a function or a list of those."""
    if callable(files) and not isinstance(files, str):
        found = files(wildcards)
        yield from map(Path, [found] if isinstance(found, str | Path) else found)
    elif isinstance(files, str):
        yield Path(files.format_map(dict(wildcards.items())))
    else:
        yield from (path for each in files for path in _paths(each, wildcards))


def _resolved(value: Any, wildcards: Any) -> Any:
    """An argument may be a function of the wildcards, and a path in it may hold them."""
    if callable(value):
        return value(wildcards)
    if isinstance(value, dict):
        return {key: _resolved(each, wildcards) for key, each in value.items()}
    return Path(str(value).format(**wildcards)) if isinstance(value, Path) else value


def files_in(arguments: Any) -> list[str]:
    """Every path among a step's arguments, at any depth."""
    found: list[str] = []
    _as_text(arguments, found.append)
    return list(dict.fromkeys(found))


def _named_files(files: Any, wildcards: Any) -> Iterator[tuple[str, Any]]:
    for name, value in files.items():
        if name not in _NOT_CONTENT:
            paths = list(_paths(value, wildcards))
            value = value(wildcards) if callable(value) and not isinstance(value, str) else value
            yield name, paths[0] if isinstance(value, str) else paths


class Planner:
    def __init__(self, results: str, lock: Path, is_planning: bool) -> None:
        """`is_planning` is false in the process that runs one job of a cluster."""
        self._records, self._lock, self._is_planning = Records(Path(results)), lock, is_planning
        self.machine_paths: list[str] = []  # in commands; where a program is changes no result
        # The digests of the outside programs that a command names, if they are on this machine.
        self.programs_in: Callable[[str], Mapping[str, str | None]] = lambda command: {}
        # By rule: a function of the wildcards that gives its step's arguments, and more of them.
        self.arguments: dict[str, tuple[Callable[[Any], dict[str, Any]], dict[str, Any]]] = {}
        if is_planning:
            order_times(self._records)

    def _outputs(self, rule: Any, wildcards: Any) -> list[str]:
        return list(map(self._records.name_of, _paths(rule.output, wildcards)))

    def _input_state(self, path: Path) -> list[str | None]:
        """The digests of a file and of its record. The second stands for it once it is deleted."""
        return [digest_of(path), digest_of(self._records.file_of(self._records.name_of(path)))]

    def _settings(self, name: str, rule: Any, wildcards: Any) -> dict[str, Any]:
        """A job's arguments and parameters, but for those that spell out the paths of its files."""
        computed, given = self.arguments[name]
        params = {
            key: value
            for key, value in rule.params.items()
            if not (callable(value) and len(signature(value).parameters) > 1)
        }
        return dict(_resolved(params | given, wildcards)) | computed(wildcards)

    def _describe(self, name: str, rule: Any, wildcards: Any) -> Record:
        command = rule.rule.shellcmd
        for path in self.machine_paths:
            command = command.replace(path, "")
        settings = self._settings(name, rule, wildcards)
        settings = json.loads(_as_text(settings, lambda path: self._records.name_of(Path(path))))
        inputs = [files for key, files in rule.input.items() if key not in _NOT_CONTENT]
        return {
            "log": self._records.name_of(*_paths(rule.log, wildcards)),
            "command": text_digest(command),
            "settings": settings,
            "inputs": {
                self._records.name_of(path): self._input_state(path)
                for path in _paths(inputs, wildcards)
            },
            "programs": self.programs_in(f"{command} {settings}")
            if rule.rule.container_img
            else {},
        }

    def _changes(self, output: str, wanted: Record) -> Iterator[str]:
        if not (record := self._records.read(output)):
            yield f"{output} has no record"
            return
        # As text, since the order of the schemes is a setting too.
        yield from (
            key for key in ("command", "settings") if str(record.get(key)) != str(wanted[key])
        )
        if list(record["inputs"]) != list(wanted["inputs"]):
            yield "the list of inputs"
            return
        for name, (content, maker) in wanted["inputs"].items():
            old_content, old_maker = record["inputs"][name]
            if content != old_content and (content or maker != old_maker):
                yield name
        ran = record.get("programs", {})
        yield from (name for name, digest in wanted["programs"].items() if ran.get(name) != digest)
        yield from changed_code(record.get("code", {}))

    def signal(self, name: str, rule: Any, wildcards: Any) -> str:
        outputs = self._outputs(rule, wildcards)
        # A folder each: Snakemake lists a folder once, and misses files that come later.
        path = _SIGNALS / f"{name}-{text_digest(str(self._records.results / outputs[0]))}/changes"
        if self._is_planning:
            wanted = self._describe(name, rule, wildcards)
            changes = dict.fromkeys(c for output in outputs for c in self._changes(output, wanted))
            path.parent.mkdir(parents=True, exist_ok=True)
            # The time makes the text new too, or Snakemake would pass over it for its checksum.
            path.write_text("\n".join([str(time.time()), *list(changes)[:5], ""]), "utf-8")
            if changes:
                for output in outputs:
                    hold_time(self._records.results / output, latest=path.stat().st_mtime_ns)
            else:
                os.utime(path, ns=(0, 0))
        return str(path)

    def was_made(self, result: Path) -> bool:
        """Whether this run made it. A record is a new file each time that it is written."""
        record = self._records.file_of(self._records.name_of(result))
        return record.exists() and record.stat().st_ctime >= STARTED

    def job(self, name: str, rule: Any, wildcards: Any, tidies: Sequence[str]) -> dict[str, Any]:
        """What a job needs: `whole` for a step, and the rest for a script to write its records.

        A step may take its rule's wildcards, inputs, outputs and arguments, all by name.
        """
        record = {"rule": name} | self._describe(name, rule, wildcards)
        outputs = self._outputs(rule, wildcards)
        whole: dict[str, Any] = {
            "results": str(self._records.results),
            "lock": str(self._lock),
            "tidies": tidies,
        }
        arguments = dict(wildcards.items())
        for files in (rule.input, rule.output):
            arguments.update(_named_files(files, wildcards))
        whole |= {"arguments": arguments | self._settings(name, rule, wildcards)}
        return {
            "whole": _as_text(whole | {"outputs": outputs, "record": record}),
            "record": _as_text(record),
            "files": [str(self._records.file_of(output)) for output in outputs],
            "seconds": str(self._records.seconds_file(record)),
            "lock": str(self._lock),
        }


def _as_text(content: Any, spell_path: Callable[[str], object] = str) -> str:
    def plain(value: Any) -> Any:
        """Of a path, or of typed settings."""
        return spell_path(str(value)) if isinstance(value, Path) else vars(value)

    # A `</script>` in a rule's parameter would break Snakemake's own report.
    return json.dumps(content, default=plain).replace("<", "\\u003c")
