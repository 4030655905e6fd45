"""Cutting pairs of several sentences into sentence pairs, where lengths and words agree."""

from bisect import bisect_right
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain, pairwise, product
from typing import NamedTuple

import regex

from tirgum.corpus.datasets.leaks import HeldOut
from tirgum.corpus.evidence import Evidence, Floats, Shape
from tirgum.corpus.pairs import Pair
from tirgum.corpus.trace import Note
from tirgum.errors import TirgumError
from tirgum.text.language import Languages
from tirgum.text.tokens import COMMAS, QUOTES, SEMICOLONS, SENTENCE_ENDS

# One language often has a colon or semicolon where the other has a full stop.
_LEFT_CUTS = SENTENCE_ENDS | SEMICOLONS | {":"}
_CLOSERS = frozenset([")", "&#93;", "»", "›"])
_LEAST_SCORE = 2.0  # of each piece
_MOST_LEFT, _MOST_RIGHT = 12, 8  # parts in one piece
_MOST_PARTS = 100  # on a side; a longer pair stays whole, as the search is quadratic
_BATCH = 12  # pairs scored in one call, which compares all of their parts

Cut = tuple[int, int]  # the numbers of left and of right parts before it


class _Parts(NamedTuple):
    left: list[str]
    right: list[str]


def pieces_dataset(
    verse: Mapping[str, list[Pair]],
    held_out: Mapping[str, list[Pair]],
    monolingual: Iterable[Pair],
    languages: Languages,
    max_length: int,
    leaking: bool,
) -> tuple[dict[str, list[Pair]], list[Note]]:
    """Cut the training and test pairs of `verse`. Tuning stays whole, so that systems of the two
    datasets differ only in their training. `held_out` has every tuning and test set."""
    notes: list[Note] = []
    evidence = Evidence(*([pair[side] for pair in verse["train"]] for side in (1, 2)))
    train, test = (
        cut_pairs(verse[split], evidence, languages, max_length, notes)
        for split in ("train", "test")
    )

    # A short sentence is no leak inside two different verses, but is one as a line of its own.
    by_test = HeldOut({"pieces/test": test}, languages)
    learnt = chain(verse["train"], verse["tune"], monolingual)
    known = set() if leaking else {leak.id for pair in learnt for leak in by_test.leaks(pair)}
    reason = "a test piece shares text with training or tuning"
    notes += [Note("dropped", reason, p.id, "pieces", p.left) for p in test if p.id in known]
    test = [pair for pair in test if pair.id not in known]
    tests = {**held_out, "pieces/test": test}
    if leaking:
        tests = {name: held_out[name] for name in held_out if not name.startswith("verse/")}
    train = HeldOut(tests, languages).screen(train, notes, "a training piece", "pieces")
    if not test or not train:
        raise TirgumError(
            "the dataset pieces would be empty, as its test and training sentences are the same; "
            "leave it out of `datasets`"
        )
    return {"train": train, "tune": verse["tune"], "test": test}, notes


def cut_pairs(
    pairs: Sequence[Pair],
    evidence: Evidence,
    languages: Languages,
    max_length: int,
    notes: list[Note],
) -> list[Pair]:
    """Cut at the right side's sentence ends, then what is still too long at its clauses too."""
    ends = languages[1].sentence_ends | SEMICOLONS
    sentences = _cut_at(ends, pairs, evidence)
    long = [
        piece
        for piece in chain(*sentences)
        if max(len(piece.left.split()), len(piece.right.split())) > max_length
    ]
    clauses = dict(zip(long, _cut_at(ends | COMMAS | {":"}, long, evidence), strict=True))
    found = []
    for pair, first_cut in zip(pairs, sentences, strict=True):
        pieces = [part for piece in first_cut for part in clauses.get(piece, [piece])]
        if len(pieces) > 1:
            reason = "its sentences or clauses pair up"
            notes.append(Note("cut", reason, pair.id, "pieces", f"{len(pieces)} pieces"))
            pieces = _numbered(pair, pieces, languages)
        found += pieces
    return found


def _numbered(pair: Pair, pieces: Sequence[Pair], languages: Languages) -> list[Pair]:
    """The pieces, each with its id and its part of the pair's plain text."""
    left = _cut_like([piece.left for piece in pieces], pair.plain_left, languages[0].prepare)
    right = _cut_like([piece.right for piece in pieces], pair.plain_right, languages[1].prepare)
    return [
        Pair(f"{pair.id}#{number}", piece.left, piece.right, *plain)
        for number, (piece, *plain) in enumerate(zip(pieces, left, right, strict=True), 1)
    ]


def _cut_like(pieces: Sequence[str], plain: str, prepare: Callable[[str], str]) -> list[str]:
    """Cut plain text where its tokens were cut, which is after punctuation."""

    def size(tokens: str) -> int:
        return len(tokens.replace(" ", ""))

    ends = [0, *(mark.end() for mark in regex.finditer(r"[\p{P}\p{S}]", plain))]
    cuts = [
        ends[bisect_right(ends, before, key=lambda end: size(prepare(plain[:end]))) - 1]
        for before in accumulate(map(size, pieces[:-1]))
    ]
    return [plain[start:end].strip() for start, end in pairwise([0, *cuts, len(plain)])]


def cut_after(marks: Container[str], tokens: str) -> list[str]:
    """Cut a line after each run of the marks. A closing quote or bracket stays with its run."""
    parts: list[list[str]] = [[]]
    open_quotes: set[str] = set()
    ended = False
    for token in tokens.split():
        if ended and not (token in marks or token in _CLOSERS or token in open_quotes):
            parts.append([])
            ended = False
        parts[-1].append(token)
        ended |= token in marks
        if token in QUOTES:
            open_quotes ^= {token}
    return [" ".join(part) for part in parts]


def _cut_at(ends: frozenset[str], pairs: Sequence[Pair], evidence: Evidence) -> list[list[Pair]]:
    """The pieces of each pair, which is its own only piece if no cut is safe."""
    # Commas compete as boundaries, so that a full stop whose partner is a comma takes no other.
    parts = [
        _Parts(cut_after(_LEFT_CUTS | COMMAS, pair.left), cut_after(ends, pair.right))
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
    left, right = zip(*batch, strict=True)
    clauses = range(1, min(max(map(len, left)), _MOST_LEFT) + 1)
    sentences = range(1, min(max(map(len, right)), _MOST_RIGHT) + 1)
    shapes = list(product(clauses, sentences))
    scores = evidence.scores(list(chain(*left)), list(chain(*right)), shapes)
    starts = (accumulate(map(len, side[:-1]), initial=0) for side in (left, right))
    for top, start in zip(*starts, strict=True):
        yield {shape: score[top:, start:] for shape, score in scores.items()}


def _best_cuts(parts: _Parts, scores: dict[Shape, Floats]) -> list[Cut]:
    """The cuts, with both ends of the pair, whose pieces score most; none if there is no way."""
    end = len(parts.left), len(parts.right)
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
    inner = [cut for cut in cuts[1:-1] if _LEFT_CUTS & set(parts.left[cut[0] - 1].split())]
    if not inner:
        return [pair]
    return [
        Pair(pair.id, " ".join(parts.left[i:k]), " ".join(parts.right[j:m]))
        for (i, j), (k, m) in pairwise([cuts[0], *inner, cuts[-1]])
    ]
