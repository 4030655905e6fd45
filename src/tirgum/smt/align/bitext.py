"""The sentence pairs that are aligned, and their links in the `0-0 1-2` text format."""

import logging
import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tirgum.errors import TirgumError
from tirgum.files import read_lines
from tirgum.smt.arrays import Ragged, Text, encode, offsets_of, row_of_each_item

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


def alignable_pairs(sources: list[str], targets: list[str], max_length: int) -> Bitext:
    pairs = zip(sources, targets, strict=True)
    kept = [pair for pair in pairs if not why_unalignable(*pair, max_length)]
    rule = f"1 to {max_length} tokens a side, neither over {MAX_LENGTH_RATIO} times the other"
    if not kept:
        raise TirgumError(f"no training pair has {rule}")
    log.info("%d of %d training pairs have %s", len(kept), len(sources), rule)
    return Bitext(encode(pair[0] for pair in kept), encode(pair[1] for pair in kept))


def format_links(links: Ragged) -> list[str]:
    spelt = [f"{source}-{target}" for source, target in links.items.tolist()]
    return [" ".join(spelt[a:b]) for a, b in pairwise(links.offsets)]


def parse_links(lines: list[str]) -> Ragged:
    positions = np.array(" ".join(lines).replace("-", " ").split(), np.int32)
    return Ragged(positions.reshape(-1, 2), offsets_of([line.count("-") for line in lines]))


def read_links(path: Path, bitext: Bitext) -> Ragged:
    """The links of these pairs. Kernels trust them, so each must lie inside its pair."""
    lengths = np.column_stack([np.diff(side.rows.offsets) for side in bitext])
    lines = read_lines(path)
    if len(lines) < len(lengths) or any(map(str.strip, lines[len(lengths) :])):
        raise TirgumError(f"{path}: {len(lines)} lines of links for {len(lengths)} pairs")
    del lines[len(lengths) :]
    for number, line in enumerate(lines, 1):
        if not _LINKS.fullmatch(line):
            raise TirgumError(f"{path}, line {number}: expected links such as `0-0 1-2`")
    links = parse_links(lines)
    pairs = row_of_each_item(links.offsets)
    for pair in pairs[(links.items >= lengths[pairs]).any(axis=1)]:
        raise TirgumError(f"{path}, line {pair + 1}: a link points past the end of its sentence")
    return links
