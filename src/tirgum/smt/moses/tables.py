"""Moses' text phrase and reordering tables: `source ||| target ||| scores ||| ...`."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tirgum.errors import TirgumError
from tirgum.smt.phrases.table import PhraseTable, make_table
from tirgum.support.arrays import Array, encode
from tirgum.support.files import read_lines, write_lines

# Moses would read these as factors, non-terminals or sentence bounds.
_RESERVED = re.compile(r".*\|.*|\[.*\]|</?s>|<unk>")
_HIGHEST_SUM = 1e6  # of a line's scores; some tools write counts, but none may overflow


def _entries(path: Path, width: int) -> Iterator[tuple[str, str, list[float]]]:
    for number, line in enumerate(read_lines(path), 1):
        if not line.strip():
            continue
        try:
            source, target, field = (part.strip() for part in line.split("|||", 3)[:3])
            scores = list(map(float, field.split()))
            sound = len(scores) == width and min(scores) >= 0 and sum(scores) <= _HIGHEST_SUM
            if not (source and target and sound):
                raise ValueError
        except ValueError:
            expected = f"source ||| target ||| {width} probabilities"
            raise TirgumError(f"{path}, line {number}: expected `{expected}`") from None
        yield source, target, scores


def read_tables(phrases: Path, reordering: Path | None) -> PhraseTable:
    sources, targets, translation = [], [], []
    for source, target, scores in _entries(phrases, 4):
        sources.append(source)
        targets.append(target)
        translation.extend(scores)
    if not sources:
        raise TirgumError(f"{phrases}: the phrase table is empty")
    # A pair with no reordering entry scores log 1 in every orientation.
    orientations = np.ones((len(sources), 6), np.float32)
    if reordering:
        rows = {pair: row for row, pair in enumerate(zip(sources, targets, strict=True))}
        for source, target, scores in _entries(reordering, 6):
            if (row := rows.get((source, target))) is not None:
                orientations[row] = scores
    return make_table(
        encode(sources), encode(targets), np.reshape(translation, (-1, 4)), orientations
    )


def _write_table(path: Path, pairs: list[str], log_scores: Array) -> None:
    form = "%s" + " %.6g" * log_scores.shape[1]
    probabilities = np.exp(log_scores, dtype=np.float64)
    lines = (form % (pair, *row.tolist()) for pair, row in zip(pairs, probabilities, strict=True))
    # Moses' binarisers want the order of `LC_ALL=C sort`, which is that of code points.
    write_lines(path, sorted(lines))


def write_tables(table: PhraseTable, phrases: Path, reordering: Path) -> None:
    for word in filter(_RESERVED.fullmatch, table.source_words + table.target_words):
        raise TirgumError(
            f"Moses cannot read the token {word!r}; train on text with | < > [ ] escaped"
        )
    pairs = [f"{source} ||| {target} |||" for source, target in table.spell_pairs()]
    _write_table(phrases, pairs, table.translation)
    _write_table(reordering, pairs, table.reordering)
