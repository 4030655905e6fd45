"""Bayesian word alignment in one direction, by collapsed Gibbs sampling.

The model is that of Östling and Tiedemann (2016): sparse lexical priors (IBM 1), then jumps (an
HMM), then fertility. Each generated word picks one given word, or none.
"""

from typing import NamedTuple

import numpy as np

from tirgum.support.arrays import Array, Ragged, offsets_of, row_of_each_item
from tirgum.support.jit import hot_kernel, kernel
from tirgum.support.progress import Advance

UNALIGNED = -1
# Most word pairs meet in one cell only, where their count without that cell's link is always 0.
# They share this number, which keeps the other counts in the cache.
LONE = 0
UNIFORM, LEXICAL, JUMPS, FERTILITY = range(4)

LEXICAL_PRIOR = 0.001
JUMP_PRIOR = 0.5
FERTILITY_PRIOR = 0.5
NULL_PROBABILITY = 0.2
MAX_FERTILITY = 8  # higher ones share this one's count


class Grid(NamedTuple):
    """For each generated token, a row with a cell for each token of the given sentence."""

    given: Ragged
    generated: Ragged
    rows: Array  # int64 [generated tokens + 1]: where each row starts
    pairs: Array  # int32 [cells]: the number of the two words' pair


class Chain(NamedTuple):
    links: Array  # int32 [generated tokens]: a position in the given sentence, or UNALIGNED
    pair_counts: Array  # float32 [word pairs]
    given_counts: Array  # float32 [given words]: links to each
    null_counts: Array  # float32 [generated words + 1]; the last is their sum
    jump_counts: Array  # float32 [2 × reach + 2]: jump j is at reach + j; the last is their sum
    fertility_counts: Array  # float32 [given words, MAX_FERTILITY + 1]
    fertilities: Array  # int32 [given tokens]
    weights: Array  # float32 [reach]: scratch; what each given token adds to a cell's weight
    chances: Array  # float32 [reach]: scratch; one row's unnormalised probabilities


@kernel
def _number_pairs(grid: Grid, by_word: Array, sentences: Array) -> None:
    """One generated word's pairs get neighbouring numbers, so that a row reads nearby counts."""
    given_words = grid.given.items.max() + 1
    met_by, first_cell = np.full(given_words, -1), np.empty(given_words, np.int64)
    count = LONE + 1
    for token in by_word:
        word, start = grid.generated.items[token], grid.given.offsets[sentences[token]]
        for cell in range(grid.rows[token], grid.rows[token + 1]):
            other = grid.given.items[start + cell - grid.rows[token]]
            if met_by[other] != word:
                met_by[other], first_cell[other], grid.pairs[cell] = word, cell, LONE
                continue
            if grid.pairs[first_cell[other]] == LONE:
                grid.pairs[first_cell[other]] = count
                count += 1
            grid.pairs[cell] = grid.pairs[first_cell[other]]


def make_grid(given: Ragged, generated: Ragged) -> Grid:
    sentences = row_of_each_item(generated.offsets)
    rows = offsets_of(np.diff(given.offsets)[sentences])
    grid = Grid(given, generated, rows, np.empty(rows[-1], np.int32))
    _number_pairs(grid, np.argsort(generated.items, kind="stable"), sentences)
    return grid


def _new_chain(grid: Grid) -> Chain:
    """A chain in which no word is aligned."""
    reach = np.diff(grid.given.offsets).max() + 1
    given_words = grid.given.items.max() + 1
    null_counts = np.bincount(grid.generated.items)
    jump_counts = np.full(2 * reach + 2, JUMP_PRIOR, np.float32)
    np.add.at(jump_counts, reach + np.diff(grid.given.offsets) + 1, 1)
    jump_counts[-1] = jump_counts[:-1].sum()
    fertility_counts = np.zeros((given_words, MAX_FERTILITY + 1), np.float32)
    fertility_counts[:, 0] = np.bincount(grid.given.items)
    return Chain(
        links=np.full(len(grid.generated.items), UNALIGNED, np.int32),
        pair_counts=np.zeros(grid.pairs.max() + 1, np.float32),
        given_counts=np.zeros(given_words, np.float32),
        null_counts=np.append(null_counts, null_counts.sum()).astype(np.float32),
        jump_counts=jump_counts,
        fertility_counts=fertility_counts,
        fertilities=np.zeros(len(grid.given.items), np.int32),
        weights=np.empty(reach, np.float32),
        chances=np.empty(reach, np.float32),
    )


@hot_kernel
def _weigh(grid: Grid, chain: Chain, start: int, position: int, stage: int) -> None:
    """Renew the part of a link's probability that depends on the given token alone."""
    word = grid.given.items[start + position]
    weight = 1 / (chain.given_counts[word] + LEXICAL_PRIOR * len(chain.null_counts))
    if stage == FERTILITY:
        now = min(chain.fertilities[start + position], MAX_FERTILITY)
        more = (
            chain.fertility_counts[word, now + 1] + FERTILITY_PRIOR if now < MAX_FERTILITY else 1e-6
        )
        weight *= more / (chain.fertility_counts[word, now] - 1 + FERTILITY_PRIOR)
    chain.weights[position] = weight


@hot_kernel
def _count(
    grid: Grid, chain: Chain, token: int, start: int, before: int, after: int, change: int
) -> None:
    """Add a token's link to the counts, or take it out. `before` and `after` are the next links."""
    link, jumps, reach = chain.links[token], chain.jump_counts, len(chain.weights)
    if link == UNALIGNED:
        chain.null_counts[grid.generated.items[token]] += change
        chain.null_counts[-1] += change
        jumps[reach + after - before] += change
        jumps[-1] += change
        return
    word = grid.given.items[start + link]
    chain.pair_counts[grid.pairs[grid.rows[token] + link]] += change
    chain.pair_counts[LONE] = 0
    chain.given_counts[word] += change
    jumps[reach + link - before] += change
    jumps[reach + after - link] += change
    jumps[-1] += 2 * change
    chain.fertility_counts[word, min(chain.fertilities[start + link], MAX_FERTILITY)] -= 1
    chain.fertilities[start + link] += change
    chain.fertility_counts[word, min(chain.fertilities[start + link], MAX_FERTILITY)] += 1


@hot_kernel
def _fill_chances(
    grid: Grid, chain: Chain, token: int, before: int, after: int, stage: int
) -> float:
    """The chance of each link, with no link last. Returns their sum."""
    pairs = grid.pairs[grid.rows[token] : grid.rows[token + 1]]
    jumps, reach, last = chain.jump_counts, len(chain.weights), len(pairs) - 1
    jumps_in, jumps_out = jumps[reach - before :], jumps[reach + after - last :]
    total = np.float32(0)
    for position in range(len(pairs)):
        chance = chain.pair_counts[np.uint32(pairs[position])] + np.float32(LEXICAL_PRIOR)
        chance *= chain.weights[position]
        if stage >= JUMPS:
            chance *= jumps_in[position] * jumps_out[np.uint32(last - position)]
        chain.chances[position] = chance
        total += chance
    null = NULL_PROBABILITY * (chain.null_counts[grid.generated.items[token]] + LEXICAL_PRIOR)
    null /= chain.null_counts[-1] + LEXICAL_PRIOR * len(chain.null_counts)
    if stage >= JUMPS:
        null *= jumps[reach + after - before] * jumps[-1]
    chain.chances[len(pairs)] = null
    return float(total + null)


@hot_kernel
def _sweep(grid: Grid, chain: Chain, stage: int, draws: Array, marginals: Array) -> None:
    """Sample every link once. Unless `marginals` is empty, add each cell's probability to it."""
    for sentence in range(len(grid.given.offsets) - 1):
        start = grid.given.offsets[sentence]
        length = grid.given.offsets[sentence + 1] - start
        end = grid.generated.offsets[sentence + 1]
        for position in range(length):
            _weigh(grid, chain, start, position, stage)
        before = -1
        for token in range(grid.generated.offsets[sentence], end):
            following = token + 1
            while following < end and chain.links[following] == UNALIGNED:
                following += 1
            after = chain.links[following] if following < end else length
            _count(grid, chain, token, start, before, after, -1)
            if chain.links[token] != UNALIGNED:
                _weigh(grid, chain, start, chain.links[token], stage)

            if stage == UNIFORM:
                chain.chances[:length], total = 1, float(length)
            else:
                total = _fill_chances(grid, chain, token, before, after, stage)
            if len(marginals):
                row, share = marginals[grid.rows[token] :], np.float32(1 / total)
                for position in range(length):
                    row[position] += chain.chances[position] * share
            link, left = 0, draws[token] * total - chain.chances[0]
            while left >= 0 and link < length:
                link += 1
                left -= chain.chances[link]

            chain.links[token] = link if link < length else UNALIGNED
            _count(grid, chain, token, start, before, after, 1)
            if link < length:
                _weigh(grid, chain, start, link, stage)
                before = link


def schedule(sweeps: int) -> list[int]:
    """The stage of each sweep: a warm-up on the simpler models, then `sweeps` on the whole."""
    warm_up = max(2, sweeps // 4)
    return [UNIFORM] + [LEXICAL] * warm_up + [JUMPS] * warm_up + [FERTILITY] * sweeps


def run_chain(grid: Grid, sweeps: int, random: np.random.Generator, advance: Advance) -> Array:
    """Each cell's probability of a link, averaged over the sweeps after burn-in."""
    chain = _new_chain(grid)
    marginals = np.zeros(len(grid.pairs), np.float32)
    stages = schedule(sweeps)
    averaged = (sweeps + 1) // 2
    for left, stage in zip(range(len(stages), 0, -1), stages, strict=True):
        draws = random.random(len(chain.links), np.float32)
        _sweep(grid, chain, stage, draws, marginals if left <= averaged else marginals[:0])
        advance()
    marginals /= averaged
    return marginals


@kernel
def likeliest_links(rows: Array, marginals: Array) -> Array:
    links = np.empty(len(rows) - 1, np.int32)
    for token in range(len(links)):
        row = marginals[rows[token] : rows[token + 1]]
        best = row.argmax()
        links[token] = best if row[best] > 1 - row.sum() else UNALIGNED
    return links
