"""A user's own segmenter: a Python function, or a command that answers line for line."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self

from tirgum.errors import TirgumError
from tirgum.segment.external import call_function, command_files, function_files, run_command
from tirgum.segment.marks import Analysis, around_longest, desegment, parse_marked
from tirgum.segment.segmenter import Segmenter, record

_TRUSTED = "TIRGUM_TRUSTED_PLUGINS"
_STRINGS: dict[str, Any] = {"type": "array", "items": {"type": "string"}}
_CALL: dict[str, Mapping[str, Any]] = {
    "function": {"type": ["string", "null"], "default": None},
    "command": _STRINGS | {"type": ["array", "null"], "minItems": 1, "default": None},
    "timeout": {"type": "number", "exclusiveMinimum": 0, "maximum": 86400, "default": 600},
}


def _name(settings: Mapping[str, Any]) -> str:
    """What would run, with any control characters made visible."""
    return json.dumps(settings.get("function") or settings.get("command"))


def trust_in_jobs(entries: Iterable[Mapping[str, Any]]) -> None:
    """Let child processes run the plug-ins that these entries of `segmenters` name, no others."""
    names = [_name(entry) for entry in entries if entry.get("method") == Plugin.method]
    os.environ[_TRUSTED] = "\n".join(names)


class Plugin(Segmenter):
    method = "plugin"
    settings = _CALL | {"files": _STRINGS | {"default": []}}
    model_schema = record(**_CALL, digest={"type": "string"})

    def __init__(self, model: Mapping[str, Any]) -> None:
        super().__init__(model)
        self.check(model)
        self._name = _name(model)
        self._trusted = self._name in os.environ.get(_TRUSTED, "").split("\n")

    @classmethod
    def check(cls, settings: Mapping[str, Any]) -> None:
        if bool(settings["function"]) == bool(settings["command"]):
            raise TirgumError("a plug-in needs either `function` or `command`, and not both")

    @classmethod
    def input_files(cls, settings: Mapping[str, Any]) -> list[Path]:
        function, command = settings["function"], settings["command"]
        code = function_files(function) if function else command_files(command)
        return code + [Path(name).expanduser() for name in settings["files"]]

    @classmethod
    def learn(cls, settings: Mapping[str, Any], lines: Iterable[str]) -> Self:
        # The digest changes the stored file, so that all that was cut with it is cut again.
        digest = hashlib.sha256()
        for path in cls.input_files(settings):
            with path.open("rb") as stream:
                digest.update(hashlib.file_digest(stream, "sha256").digest())
        return cls({key: settings[key] for key in _CALL} | {"digest": digest.hexdigest()}).trust()

    def trust(self) -> Self:
        self._trusted = True
        return self

    def analyse(self, word: str) -> Analysis:
        return self.analyse_all([word])[0]

    def analyse_all(self, words: Sequence[str]) -> list[Analysis]:
        if not self._trusted:
            raise TirgumError(
                f"this segmenter is a plug-in, and would run {self._name}; if you trust that, "
                "add --trust to the command, or in Python call its trust() or load with trust=True"
            )
        try:
            if self.model["function"]:
                answers = call_function(self.model["function"], words)
            else:
                answers = run_command(self.model["command"], words, self.model["timeout"])
            if len(answers) != len(words):
                raise TirgumError(
                    f"gave {len(answers)} answers for {len(words)} words; it must give one for each"
                )
            return list(map(_read_answer, words, answers))
        except TirgumError as error:
            raise TirgumError(f"plug-in {self._name}: {error}") from error.__cause__


def _read_answer(word: str, answer: object) -> Analysis:
    """Take marked pieces or plain ones, in a string or a list."""
    text = " ".join(map(str, answer)) if isinstance(answer, list | tuple) else str(answer)
    analysis = parse_marked(text) or around_longest(text.split() or [""])
    if analysis.word != word or desegment(str(analysis)) != word:
        raise TirgumError(
            f"cut {word!r} into {answer!r:.200}, which does not join back to it; give the word's "
            "own letters in pieces that each hold one, as `zI seber e` or `zI* seber +e`"
        )
    return analysis


SEGMENTER = Plugin
