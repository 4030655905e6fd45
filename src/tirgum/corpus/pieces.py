"""Cutting pairs of several sentences into sentence pairs, where lengths and words agree."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, pairwise, product
from typing import NamedTuple

from tirgum.corpus.evidence import Evidence, Floats, Shape
from tirgum.corpus.leaks import HeldOut
from tirgum.corpus.pairs import Pair
from tirgum.corpus.sentences import ENGLISH_ENDS, cut_after, sentence_ends
from tirgum.corpus.trace import Note
from tirgum.errors import TirgumError
from tirgum.text.english import prepare_english
from tirgum.text.target import Target

# English often has a colon or semicolon where its translation has a full stop.
_ENGLISH_CUTS = ENGLISH_ENDS | frozenset(";:")
_SEMICOLONS, _COMMAS = frozenset(";፤؛"), frozenset(",:፣፡،")
_LEAST_SCORE = 2.0  # of each piece
_MOST_ENGLISH, _MOST_TARGET = 12, 8  # parts in one piece
_MOST_PARTS = 100  # on a side; a longer pair stays whole, as the search is quadratic
_BATCH = 12  # pairs scored in one call, which compares all of their parts

Cut = tuple[int, int]  # the numbers of English and of target parts before it


class _Parts(NamedTuple):
    english: list[str]
    tigrinya: list[str]


def pieces_dataset(
    verse: Mapping[str, list[Pair]],
    held_out: Mapping[str, list[Pair]],
    monolingual: Iterable[str],
    target: Target,
    max_length: int,
    leaking: bool,
) -> tuple[dict[str, list[Pair]], list[Note]]:
    """Cut the training and test pairs of `verse`. Tuning stays whole, so that systems of the two
    datasets differ only in their training. `held_out` has every tuning and test set."""
    notes: list[Note] = []
    evidence = Evidence(*([pair[side] for pair in verse["train"]] for side in (1, 2)))
    train, test = (
        cut_pairs(verse[split], evidence, target, max_length, notes) for split in ("train", "test")
    )

    # A short sentence is no leak inside two different verses, but is one as a line of its own.
    by_test = HeldOut({"pieces/test": test}, target)
    learnt = chain(verse["train"], verse["tune"], (Pair("", "", line) for line in monolingual))
    known = set() if leaking else {leak.id for pair in learnt for leak in by_test.leaks(pair)}
    reason = "a test piece shares text with training or tuning"
    notes += [Note("dropped", reason, p.id, "pieces", p.english) for p in test if p.id in known]
    test = [pair for pair in test if pair.id not in known]
    tests = {**held_out, "pieces/test": test}
    if leaking:
        tests = {name: held_out[name] for name in held_out if not name.startswith("verse/")}
    train = HeldOut(tests, target).screen(train, notes, "a training piece", "pieces")
    if not test or not train:
        raise TirgumError(
            "the dataset pieces would be empty, as its test and training sentences are the same; "
            "leave it out of `datasets`"
        )
    return {"train": train, "tune": verse["tune"], "test": test}, notes


def cut_pairs(
    pairs: Sequence[Pair], evidence: Evidence, target: Target, max_length: int, notes: list[Note]
) -> list[Pair]:
    """Cut at the target's sentence ends, then what is still too long at its clauses too."""
    ends = sentence_ends(target) | _SEMICOLONS
    sentences = _cut_at(ends, pairs, evidence)
    long = [
        piece
        for piece in chain(*sentences)
        if max(len(piece.english.split()), len(piece.tigrinya.split())) > max_length
    ]
    clauses = dict(zip(long, _cut_at(ends | _COMMAS, long, evidence), strict=True))
    found = []
    for pair, first_cut in zip(pairs, sentences, strict=True):
        pieces = [part for piece in first_cut for part in clauses.get(piece, [piece])]
        if len(pieces) > 1:
            reason = "its sentences or clauses pair up"
            notes.append(Note("cut", reason, pair.id, "pieces", f"{len(pieces)} pieces"))
            pieces = _numbered(pair, pieces, target)
        found += pieces
    return found


def _numbered(pair: Pair, pieces: Sequence[Pair], target: Target) -> list[Pair]:
    """The pieces, each with its id and its part of the pair's plain text."""
    english = _cut_like([piece.english for piece in pieces], pair.plain_english, prepare_english)
    tigrinya = _cut_like([piece.tigrinya for piece in pieces], pair.plain_target, target.prepare)
    return [
        Pair(f"{pair.id}#{number}", piece.english, piece.tigrinya, *plain)
        for number, (piece, *plain) in enumerate(zip(pieces, english, tigrinya, strict=True), 1)
    ]


def _cut_like(pieces: Sequence[str], plain: str, prepare: Callable[[str], str]) -> list[str]:
    """Cut plain text where its tokens were cut, which is after punctuation."""

    def size(tokens: str) -> int:
        return len(tokens.replace(" ", ""))

    ends = [0, *(mark.end() for mark in re.finditer(r"[^\w\s]", plain))]
    cuts = [
        ends[bisect_right(ends, before, key=lambda end: size(prepare(plain[:end]))) - 1]
        for before in accumulate(map(size, pieces[:-1]))
    ]
    return [plain[start:end].strip() for start, end in pairwise([0, *cuts, len(plain)])]


def _cut_at(ends: frozenset[str], pairs: Sequence[Pair], evidence: Evidence) -> list[list[Pair]]:
    """The pieces of each pair, which is its own only piece if no cut is safe."""
    # Commas compete as boundaries, so that a full stop whose partner is a comma takes no other.
    parts = [
        _Parts(cut_after(_ENGLISH_CUTS | {","}, pair.english), cut_after(ends, pair.tigrinya))
        for pair in pairs
    ]
    sizes = [tuple(map(len, sides)) for sides in parts]
    open_places = [n for n, size in enumerate(sizes) if min(size) > 1 and max(size) <= _MOST_PARTS]
    open_places.sort(key=sizes.__getitem__)
    pieces = [[pair] for pair in pairs]
    for start in range(0, len(open_places), _BATCH):
        batch = open_places[start : start + _BATCH]
        for place, scores in zip(batch, _scores([parts[n] for n in batch], evidence), strict=True):
            pieces[place] = _pieces(pairs[place], parts[place], scores)
    return pieces


def _scores(batch: list[_Parts], evidence: Evidence) -> Iterator[dict[Shape, Floats]]:
    english, tigrinya = zip(*batch, strict=True)
    clauses = range(1, min(max(map(len, english)), _MOST_ENGLISH) + 1)
    sentences = range(1, min(max(map(len, tigrinya)), _MOST_TARGET) + 1)
    shapes = list(product(clauses, sentences))
    scores = evidence.scores(list(chain(*english)), list(chain(*tigrinya)), shapes)
    starts = (accumulate(map(len, side[:-1]), initial=0) for side in (english, tigrinya))
    for top, left in zip(*starts, strict=True):
        yield {shape: score[top:, left:] for shape, score in scores.items()}


def _best_cuts(parts: _Parts, scores: dict[Shape, Floats]) -> list[Cut]:
    """The cuts, with both ends of the pair, whose pieces score most; none if there is no way."""
    end = len(parts.english), len(parts.tigrinya)
    best: dict[Cut, tuple[float, list[Cut]]] = {(0, 0): (0.0, [(0, 0)])}
    for i, j in filter(best.__contains__, product(*map(range, end))):
        so_far, cuts = best[i, j]
        for (m, n), score in scores.items():
            cut = i + m, j + n
            inside = cut[0] < end[0] and cut[1] < end[1]
            if (inside or cut == end) and score[i, j] >= _LEAST_SCORE:
                total = so_far + float(score[i, j])
                if cut not in best or total > best[cut][0]:
                    best[cut] = total, [*cuts, cut]
    return best[end][1] if end in best else []


def _pieces(pair: Pair, parts: _Parts, scores: dict[Shape, Floats]) -> list[Pair]:
    cuts = _best_cuts(parts, scores)
    inner = [cut for cut in cuts[1:-1] if _ENGLISH_CUTS & set(parts.english[cut[0] - 1].split())]
    if not inner:
        return [pair]
    return [
        Pair(pair.id, " ".join(parts.english[i:k]), " ".join(parts.tigrinya[j:m]))
        for (i, j), (k, m) in pairwise([cuts[0], *inner, cuts[-1]])
    ]
