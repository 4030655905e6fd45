"""Word alignment of a corpus: several chains in each direction, averaged and symmetrised."""

import math

import numpy as np

from tirgum.smt.align.bitext import Bitext
from tirgum.smt.align.sampler import likeliest_links, make_grid, run_chain, schedule
from tirgum.smt.align.symmetrise import grow_diag_final_and
from tirgum.support.arrays import Ragged
from tirgum.support.progress import Advance, progress, unwatched
from tirgum.support.threads import in_threads

CHAINS = 2


def _sweeps(pairs: int) -> int:
    """A larger corpus needs fewer sweeps, because each one sees more evidence."""
    return min(100, max(8, round(4000 / math.sqrt(pairs))))


def align_one_way(
    given: Ragged, generated: Ragged, seed: list[int], threads: int, advance: Advance = unwatched
) -> Ragged:
    """For each generated token, its position in the given sentence, or UNALIGNED."""
    grid = make_grid(given, generated)
    sweeps = _sweeps(len(given.offsets) - 1)
    randoms = np.random.default_rng(seed).spawn(CHAINS)
    total, *others = in_threads(
        lambda random: run_chain(grid, sweeps, random, advance), randoms, threads
    )
    for marginals in others:
        total += marginals
    total /= CHAINS
    return Ragged(likeliest_links(grid.rows, total), generated.offsets)


def align(bitext: Bitext, seed: int, threads: int) -> Ragged:
    """Each pair's links, as rows of (source position, target position)."""
    sides = bitext.source.rows, bitext.target.rows
    sweeps, each = len(schedule(_sweeps(len(sides[0].offsets) - 1))), max(1, threads // 2)
    with progress("aligning words", "sweeps", 2 * CHAINS * sweeps) as advance:
        source_of, target_of = in_threads(
            lambda way: align_one_way(sides[way], sides[1 - way], [seed, way], each, advance),
            range(2),
            threads,
        )
    return grow_diag_final_and(source_of, target_of)
