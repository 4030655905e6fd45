"""Beam search with cube pruning (Huang and Chiang 2007).

A cube joins a group of hypotheses (rows, best first) with the options for one span (columns, best
first). A stack is filled from a queue that starts with the corner of every cube that leads to it.
Two changes spend the work better than a fixed number of pops does. A stack is closed once the queue
falls a beam's width below its best. And a cell whose context disappoints still opens its
neighbours, whose words may fit that context.
"""

import math
from typing import NamedTuple

import numpy as np

from tirgum.smt import features
from tirgum.smt.decoder import heap
from tirgum.smt.decoder.coverage import (
    Future,
    cover,
    fill_future,
    future_score,
    jumps_to_come,
    overlaps,
)
from tirgum.smt.decoder.options import NO_PHRASE, Options
from tirgum.smt.decoder.stacks import NONE, Stacks, find_group, rank_winners, recombine
from tirgum.smt.lm.model import END
from tirgum.smt.lm.query import Automaton, advance, start_state
from tirgum.smt.model import Limits
from tirgum.smt.phrases.table import DISCONTINUOUS, MONOTONE, SWAP
from tirgum.support.arrays import Array
from tirgum.support.jit import hot_kernel

# In units of `score_scale`, and chosen for model score per CPU second on tuning text.
BEAM_PER_LOG_POP = 0.45  # the beam widens with the logarithm of the pop limit
OPTIMISM = 0.37  # how much better than its guess an unscored neighbour is hoped to be
LEAST_SHARE = 20  # a stack takes 1 / 20 of the pop limit, whatever the beam says
CELLS_PER_POP = 16  # cells that may be scored for each hypothesis that a stack may take

CUBE = np.dtype(
    [("future", np.float64)]
    + [(name, np.int32) for name in ("end_row", "end_option")]
    + [(name, np.int32) for name in ("start", "end", "gap", "mask")]
    + [("group", np.int32)]  # where its hypotheses go; NONE until one does
)
CELL = np.dtype(
    [("score", np.float64), ("outlook", np.float64)]  # the outlook adds the likely future
    + [("lm_score", np.float32), ("leads_row", np.int32)]
    + [(name, np.int32) for name in ("lm_state", "cube", "row", "option")]
)


class Search(NamedTuple):
    """What stays the same for all the sentences of a batch."""

    lm: Automaton
    options: Options
    lm_weight: float
    distortion_weight: float
    distortion_limit: int
    pop_limit: int
    beam: float
    optimism: float


def score_scale(weights: Array) -> float:
    """The size of the weights that tell translations apart, whatever their normalisation."""
    sizes = np.abs(weights[: features.TUNED])
    telling = sizes[features.GROUPS["TranslationModel"]].sum() + sizes[features.LANGUAGE]
    return float(max(telling, sizes.sum() / 5))


def new_search(lm: Automaton, options: Options, weights: Array, limits: Limits) -> Search:
    scale = score_scale(weights)
    return Search(
        lm,
        options,
        float(weights[features.LANGUAGE]),
        float(weights[features.DISTORTION]),
        limits.distortion_limit,
        limits.pop_limit,
        beam=scale * BEAM_PER_LOG_POP * math.log(limits.pop_limit),
        optimism=scale * OPTIMISM,
    )


class Queue(NamedTuple):
    cubes: Array  # CUBE
    cells: Array  # CELL: scored, but not yet hypotheses
    heap: Array  # heap.ENTRY of cells


def new_queue(search: Search, longest_phrase: int) -> Queue:
    cubes = search.pop_limit * (longest_phrase + search.distortion_limit**2)
    cells = cubes + CELLS_PER_POP * search.pop_limit
    return Queue(np.empty(cubes, CUBE), np.empty(cells, CELL), np.empty(cells, heap.ENTRY))


@hot_kernel
def orientation(previous_start: int, previous_end: int, start: int, end: int) -> int:
    if start == previous_end:
        return MONOTONE
    return SWAP if end == previous_start else DISCONTINUOUS


@hot_kernel
def _score_words(search: Search, state: int, first: int, end: int) -> tuple[float, int]:
    score, words = 0.0, search.options.words
    for at in range(first, end):
        word_score, state = advance(search.lm, state, words[at].number)
        score += word_score
        # Once the context is forgotten, the rest scores as it did alone.
        if state == words[at].state and at + 1 < end:
            return score + words[at + 1].rest, words[end - 1].state
    return score, state


@hot_kernel
def _score_cell(search: Search, stacks: Stacks, queue: Queue, number: int, is_last: bool) -> float:
    """Fill in a cell's scores, and return its priority."""
    cell = queue.cells[number]
    cube, option = queue.cubes[cell.cube], search.options.options[cell.option]
    previous = stacks.hypotheses[stacks.ranked[cell.row]]
    lm_score, state = _score_words(search, previous.lm_state, option.first_word, option.end_word)
    if is_last:
        lm_score += advance(search.lm, state, END)[0]
    turn = orientation(previous.start, previous.end, cube.start, cube.end)
    score = previous.score + option.score + search.lm_weight * lm_score + option.to_previous[turn]
    score -= search.distortion_weight * abs(cube.start - previous.end)
    if previous.option != NONE:
        score += search.options.options[previous.option].to_next[turn]
    cell.score, cell.lm_score, cell.lm_state = score, lm_score, state
    cell.outlook = score + cube.future + option.next_guess
    shortfall = option.lm_guess + search.optimism - search.lm_weight * lm_score
    return float(cell.outlook + max(0.0, shortfall))


@hot_kernel
def _lay_cubes(
    search: Search,
    stacks: Stacks,
    queue: Queue,
    future: Future,
    phrase_at: Array,
    reach: Array,
    stack: int,
) -> int:
    """List the cubes that lead to a stack, each with its corner cell. Returns their number."""
    count, limit, first_options = 0, search.distortion_limit, search.options.first_options
    for length in range(1, min(stack, phrase_at.shape[1]) + 1):
        source = stack - length
        for group in stacks.groups[stacks.first_groups[source] : stacks.first_groups[source + 1]]:
            # A phrase that skips the gap must end where the jump back is within the limit.
            last_end = min(group.gap + limit, reach[group.gap])
            last_start = min(max(group.gap, last_end - length), len(phrase_at) - length)
            for start in range(group.gap, last_start + 1):
                phrase, end = phrase_at[start, length - 1], start + length
                if phrase == NO_PHRASE or abs(start - group.end) > limit:
                    continue
                if overlaps(group.gap, group.mask, start, end):
                    continue
                cube, cell = queue.cubes[count], queue.cells[count]
                cube.gap, cube.mask = cover(group.gap, group.mask, start, end)
                cube.future = future_score(future, cube.gap, cube.mask)
                cube.future -= search.distortion_weight * jumps_to_come(cube.gap, cube.mask, end)
                cube.start, cube.end, cube.group = start, end, NONE
                cube.end_row, cube.end_option = group.first + group.size, first_options[phrase + 1]
                cell.cube, cell.row, cell.option = count, group.first, first_options[phrase]
                cell.leads_row = True
                count += 1
    return count


@hot_kernel
def _add_hypothesis(
    search: Search,
    stacks: Stacks,
    queue: Queue,
    stack: int,
    chosen: int,
    number: int,
    is_last: bool,
) -> None:
    cell, new = queue.cells[chosen], stacks.hypotheses[number]
    cube = queue.cubes[cell.cube]
    if cube.group == NONE:
        cube.group = find_group(stacks, stack, cube.gap, cube.mask, 0 if is_last else cube.end)
    new.score, new.lm_score, new.lm_state = cell.score, cell.lm_score, cell.lm_state
    new.previous, new.option = stacks.ranked[cell.row], cell.option
    new.start, new.end, new.group = cube.start, cube.end, cube.group
    if is_last:
        recombine(stacks, stack, number, 0, 0)
        return
    # The start matters only while the word before it is free for a swap.
    may_swap = cube.start > cube.gap and not overlaps(
        cube.gap, cube.mask, cube.start - 1, cube.start
    )
    next_class = search.options.options[cell.option].next_class
    recombine(stacks, stack, number, cell.lm_state, next_class << 32 | may_swap * cube.start)


@hot_kernel
def _fill_stack(
    search: Search, stacks: Stacks, queue: Queue, stack: int, corners: int, is_last: bool
) -> None:
    first = end = stack * search.pop_limit
    size, scored, count = 0, 0, corners
    least, floor = first + 1 + search.pop_limit // LEAST_SHARE, -np.inf
    while end < first + search.pop_limit:
        for number in range(scored, count):
            priority = _score_cell(search, stacks, queue, number, is_last)
            size = heap.push(queue.heap, size, priority, number)
            floor = max(floor, queue.cells[number].outlook - search.beam)
        scored = count
        if size == 0 or (end >= least and queue.heap[0].priority < floor - search.optimism):
            break
        chosen = queue.heap[0].item
        size = heap.pop(queue.heap, size)
        cell = queue.cells[chosen]
        if end < least or cell.outlook >= floor:
            _add_hypothesis(search, stacks, queue, stack, chosen, end, is_last)
            end += 1
        if count + 2 > corners + CELLS_PER_POP * search.pop_limit:
            continue

        # Only a row's first cell opens the next row, so no cell is reached twice.
        if cell.option + 1 < queue.cubes[cell.cube].end_option:
            queue.cells[count] = cell
            queue.cells[count].option, queue.cells[count].leads_row = cell.option + 1, False
            count += 1
        if cell.leads_row and cell.row + 1 < queue.cubes[cell.cube].end_row:
            queue.cells[count] = cell
            queue.cells[count].row = cell.row + 1
            count += 1
    rank_winners(stacks, stack, first, end)


@hot_kernel
def find_best(
    search: Search, stacks: Stacks, queue: Queue, future: Future, phrase_at: Array, reach: Array
) -> int:
    """Fill the stacks for one sentence, and return the best complete hypothesis.

    While token t is untranslated, no token from `reach[t]` on may be translated.
    """
    fill_future(future, search.options, phrase_at)
    empty = stacks.hypotheses[0]
    empty.score, empty.previous, empty.option, empty.start, empty.end = 0, NONE, NONE, NONE, 0
    empty.lm_state, empty.group = start_state(search.lm), find_group(stacks, 0, 0, 0, 0)
    recombine(stacks, 0, 0, 0, 0)
    rank_winners(stacks, 0, 0, 1)
    for stack in range(1, len(phrase_at) + 1):
        stacks.first_groups[stack + 1] = stacks.first_groups[stack]
        corners = _lay_cubes(search, stacks, queue, future, phrase_at, reach, stack)
        _fill_stack(search, stacks, queue, stack, corners, stack == len(phrase_at))
    return int(stacks.ranked[len(phrase_at) * search.pop_limit])
