"""The sentence pairs that are aligned, and their links in the `0-0 1-2` text format."""

import logging
import re
from collections.abc import Iterable, Sequence
from itertools import compress, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tirgum.errors import TirgumError
from tirgum.support.arrays import Ragged, Text, encode, offsets_of, row_of_each_item
from tirgum.support.files import read_lines, write_lines

log = logging.getLogger(__name__)

MAX_LENGTH_RATIO = 9  # as in Moses' cleaning step
_LINKS = re.compile(r"[ \t]*(?:[0-9]{1,9}-[0-9]{1,9}(?:[ \t]+|$))*")


class Bitext(NamedTuple):
    source: Text
    target: Text


def why_unalignable(source: str, target: str, max_length: int) -> str | None:
    shorter, longer = sorted((len(source.split()), len(target.split())))
    if longer > max_length:
        return f"a side has over {max_length} tokens (max_length)"
    if longer > MAX_LENGTH_RATIO * shorter:
        return f"one side has over {MAX_LENGTH_RATIO} times the other's tokens"
    return None if longer else "no text"


def alignable_pairs(
    sources: list[str], targets: list[str], max_length: int
) -> tuple[Bitext, list[bool]]:
    """Those pairs, and whether each of all is among them."""
    pairs = list(zip(sources, targets, strict=True))
    alignable = [not why_unalignable(*pair, max_length) for pair in pairs]
    kept = list(compress(pairs, alignable))
    rule = f"1 to {max_length} tokens a side, neither over {MAX_LENGTH_RATIO} times the other"
    if not kept:
        raise TirgumError(f"no training pair has {rule}")
    log.info("%d of %d training pairs have %s", len(kept), len(sources), rule)
    return Bitext(encode(pair[0] for pair in kept), encode(pair[1] for pair in kept)), alignable


def spell_links(links: Iterable[Sequence[int]]) -> str:
    return " ".join(f"{source}-{target}" for source, target in links)


def format_links(links: Ragged) -> list[str]:
    pairs = links.items.tolist()
    return [spell_links(pairs[start:end]) for start, end in pairwise(links.offsets)]


def parse_links(lines: list[str]) -> Ragged:
    positions = np.array(" ".join(lines).replace("-", " ").split(), np.int32)
    return Ragged(positions.reshape(-1, 2), offsets_of([line.count("-") for line in lines]))


def write_links(path: Path, links: Ragged, alignable: list[bool]) -> None:
    """A line for each training pair, which is empty for one that was left out of alignment."""
    lines = iter(format_links(links))
    write_lines(path, (next(lines) if is_aligned else "" for is_aligned in alignable))


def read_links(path: Path, bitext: Bitext, alignable: list[bool] | None = None) -> Ragged:
    """The links of these pairs. Kernels trust them, so each must lie inside its pair.

    `alignable` says which of the file's lines are theirs, if not all are.
    """
    lengths = np.column_stack([np.diff(side.rows.offsets) for side in bitext])
    alignable = alignable or [True] * len(lengths)
    lines = read_lines(path)
    if len(lines) < len(alignable) or any(map(str.strip, lines[len(alignable) :])):
        raise TirgumError(f"{path}: {len(lines)} lines of links for {len(alignable)} pairs")
    numbered = dict(compress(enumerate(lines, 1), alignable))
    for number, line in numbered.items():
        if not _LINKS.fullmatch(line):
            raise TirgumError(f"{path}, line {number}: expected links such as `0-0 1-2`")
    links = parse_links(list(numbered.values()))
    pairs = row_of_each_item(links.offsets)
    for pair in pairs[(links.items >= lengths[pairs]).any(axis=1)]:
        number = list(numbered)[pair]
        raise TirgumError(f"{path}, line {number}: a link points past the end of its sentence")
    return links
