"""Finding and running a user's own code, with its faults as clear errors."""

import os
import pkgutil
import shutil
import signal
import subprocess
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from tirgum.errors import TirgumError
from tirgum.support.files import decode_lines


@contextmanager
def _users_python() -> Iterator[None]:
    """Import from the working folder too, and keep what the code prints out of our output."""
    folder = str(Path.cwd())
    sys.path.insert(0, folder)
    try:
        with redirect_stdout(sys.stderr):
            yield
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        ours = (__file__, pkgutil.__file__)
        theirs = [f for f in frames if f.filename not in ours and Path(f.filename).is_file()]
        place = f"{theirs[-1].filename}, line {theirs[-1].lineno}: " if theirs else ""
        raise TirgumError(f"{place}{type(error).__name__}: {error}") from error
    finally:
        sys.path.remove(folder)


def function_files(name: str) -> list[Path]:
    """The source file of `module:function`, found without running it."""
    module, _, function = name.partition(":")
    if not all(part.isidentifier() for part in f"{module}.{function}".split(".")):
        raise TirgumError(f"function: {name!r} is no import path; write it as `module:function`")
    with _users_python():
        spec = find_spec(module)
    if spec is None:
        raise TirgumError(f"function: no module {module} is installed or in {Path.cwd()}")
    return [Path(spec.origin)] if spec.origin and spec.has_location else []


def call_function(name: str, words: Sequence[str]) -> list[object]:
    with _users_python():
        return list(pkgutil.resolve_name(name)(list(words)))


def command_files(command: Sequence[str]) -> list[Path]:
    """The files that a command line names, such as a script and its model."""
    if not shutil.which(command[0]):
        raise TirgumError(
            f"command: found no program {command[0]!r} to run; "
            "give the program and each argument as items of a list"
        )
    # Unlike Path.is_file, this takes an argument that is too long to be a file's name.
    return list(map(Path, filter(os.path.isfile, command)))


def run_command(command: Sequence[str], words: Sequence[str], timeout: float) -> list[object]:
    """Give a command one word a line, and take its lines. Its messages go to standard error."""
    try:
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=0
        )
    except (OSError, ValueError) as error:
        raise TirgumError(f"could not be started: {error}") from None
    with process:
        try:
            output, _ = process.communicate("".join(f"{w}\n" for w in words).encode(), timeout)
        except subprocess.TimeoutExpired:
            raise TirgumError(
                f"had not finished {len(words)} words after {timeout:g} seconds, and was stopped; "
                "it must exit when its input ends, and if it is only slow, raise `timeout`"
            ) from None
        finally:
            if process.returncode is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)  # with whatever it started
    if process.returncode:
        raise TirgumError(f"failed with exit status {process.returncode}")
    return list(decode_lines(BytesIO(output.rstrip()), "its output"))
