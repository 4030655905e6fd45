"""Translating a test set with the embedded engine. The recipes hold the stages of training."""

import logging
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from tirgum.errors import TirgumError
from tirgum.recipes.paper import Paper
from tirgum.smt.decoder.decoder import LongLineError
from tirgum.support.files import read_lines, write_lines
from tirgum.support.progress import Advance, progress


def compile_kernels() -> None:
    """Train on two lines, which leaves the phrase-based engine's kernels in Numba's cache."""
    from tirgum.recipes.sides import Sides
    from tirgum.recipes.train import train

    logging.disable(logging.INFO)
    text = ["a b", "b c"], ["A B", "B C"]
    with TemporaryDirectory() as folder:
        train(Paper(9, 3, 3, 6, 20, 100, 20, 2), text, text, Sides(), Path(folder))


def _write_translations(
    translate: Callable[[list[str], Advance], Iterable[str]], source: Path, out: Path
) -> None:
    lines = read_lines(source)
    try:
        with progress(f"translating {source}", "lines", len(lines)) as advance:
            write_lines(out, translate(lines, advance))
    except LongLineError as error:
        raise TirgumError(f"{source}, {error}") from None


def decode(index: Path, source: Path, out: Path, threads: int) -> None:
    """Tokens to tokens, as `tirgum decode` does. `index` is the model's model.json."""
    from tirgum.recipes.system import System

    system = System.load(index.parent, threads)

    def translate(lines: list[str], advance: Advance) -> Iterable[str]:
        return (best.text for (best,) in system.decode(lines, 1, advance))

    _write_translations(translate, source, out)


def translate(index: Path, source: Path, out: Path, threads: int) -> None:
    """Plain text to plain text, as `tirgum translate` does."""
    from tirgum.translator import Translator

    _write_translations(Translator.load(index.parent, threads).stream, source, out)


if __name__ == "__main__":
    compile_kernels()
