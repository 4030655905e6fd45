"""Cleaning one text: mend what can be mended, drop the rest, and note every decision."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from tirgum.corpus.cleaning.markup import without_line_numbers, without_tags
from tirgum.corpus.cleaning.pairing import MISMATCH, REACH, Pairing, mismatches, usual_scores
from tirgum.corpus.cleaning.rules import Rules, numbers_in
from tirgum.corpus.cleaning.slips import out_of_step, partners
from tirgum.corpus.datasets.leaks import Wording
from tirgum.corpus.pairs import Pair, passage_in
from tirgum.corpus.trace import Note, Notes
from tirgum.text.escape import unescape
from tirgum.text.language import Language, Languages

_SLIP_PASSES = 3  # each learns words from the pairs that the last one found
_MOST_LENGTH_RATIO, _LEAST_LENGTH_GAP = 3.5, 60  # in characters; no translation is past both


@dataclass
class _Cleaner:
    languages: Languages
    rules: Rules
    origins: Notes  # of the reading
    trace: Notes = field(default_factory=Notes)

    def note(self, action: str, reason: str, pair: Pair) -> None:
        text = " | ".join(filter(None, pair.plain))
        self.trace.notes.append(Note(action, reason, pair.id, text=text))

    def fault(self, pair: Pair) -> str | None:
        return self.rules.fault(*pair.plain)

    def rewritten(self, pair: Pair, plain: Sequence[str], reason: str) -> Pair:
        if tuple(plain) == pair.plain:
            return pair
        self.note("changed", reason, pair)
        return Pair(pair.id, *map(Language.prepare, self.languages, plain), *plain)

    def untagged(self, pair: Pair) -> Pair:
        bare = [without_tags(side) or side for side in pair.plain]
        return self.rewritten(pair, bare, "the text has HTML tags")

    def unnumbered(self, pairs: Sequence[Pair]) -> list[Pair]:
        left, right = [pair.plain_left for pair in pairs], [pair.plain_right for pair in pairs]
        bare = without_line_numbers(left, right), without_line_numbers(right, left)
        return [
            self.rewritten(pair, plain, "the lines are numbered")
            for pair, *plain in zip(pairs, *bare, strict=True)
        ]

    def unswapped(self, pair: Pair) -> Pair:
        if not self.rules.are_swapped(*pair.plain):
            return pair
        return self.rewritten(pair, pair.plain[::-1], "the two sides are swapped")

    def sound(self, pairs: Sequence[Pair], faults: Sequence[str | None]) -> list[Pair]:
        for pair, fault in zip(pairs, faults, strict=True):
            if fault:
                self.note("dropped", fault, pair)
        return [pair for pair, fault in zip(pairs, faults, strict=True) if not fault]

    def unrepeated(self, pairs: Sequence[Pair]) -> Iterator[Pair]:
        sides, seen = list(map(Wording, self.languages)), set()
        for pair in pairs:
            key = tuple(
                "".join(word for token in tokens.split() for word in side.of_token(token))
                for side, tokens in zip(sides, pair.tokens, strict=True)
            )
            if key in seen:
                self.note("dropped", "a duplicate of an earlier pair", pair)
            else:
                seen.add(key)
                yield pair

    def moved(self, pair: Pair, other: Pair) -> Pair:
        """One row's left side with another's right side."""
        found = pair._replace(right=other.right, plain_right=other.plain_right)
        if other is not pair:
            places = self.origins.origins
            self.trace.origins[pair.id] = [places[pair.id][0], places[other.id][-1]]
            self.note("moved", f"the {self.rules.right.name} lines have slipped", found)
        return found

    def matching(self, pairs: Sequence[Pair]) -> list[Pair]:
        """The sound pairs of a text in lines, after its slips are mended."""
        pairing, faults = Pairing(pairs, self.languages), list(map(self.fault, pairs))
        found = {line: line for line in range(len(pairs))}
        for _ in range(_SLIP_PASSES):
            trusted = {a: b for a, b in found.items() if not (faults[a] or faults[b])}
            near, unrelated = pairing.features(trusted)
            found, before = partners(usual_scores(near)), found
            if found == before:
                break
        self.note_leftovers(pairs, found)
        mended = {a: self.moved(pairs[a], pairs[b]) for a, b in found.items()}
        verdicts = {a: faults[a] if a == b else self.fault(mended[a]) for a, b in found.items()}
        lines = np.array([line for line, fault in verdicts.items() if not fault], int)
        offsets = REACH + np.array([found[line] - line for line in lines], int)
        for line in lines[lost := out_of_step(near[lines], offsets)]:
            verdicts[line] = "the lines here are too far out of step to mend"
        lines, offsets = np.delete(lines, lost), np.delete(offsets, lost)
        doubted = mismatches(near[lines, offsets], unrelated[lines])
        for at, line in enumerate(lines):
            verdicts[line] = _far_apart(mended[line]) or doubted.get(at)
        return self.sound(list(mended.values()), list(verdicts.values()))

    def note_leftovers(self, pairs: Sequence[Pair], found: dict[int, int]) -> None:
        for side, used in enumerate((set(found), set(found.values()))):
            for pair in (pair for line, pair in enumerate(pairs) if line not in used):
                text = pair.plain[side]
                places = [self.origins.origins[pair.id][side]]
                reason = "a line with no partner, where the lines slip"
                self.trace.notes.append(Note("dropped", reason, pair.id, "", text, places))


def _far_apart(pair: Pair) -> str | None:
    """Faults that are plain however little of the text there is to learn from."""
    shorter, longer = sorted(map(len, pair.tokens))
    if longer >= max(_MOST_LENGTH_RATIO * shorter, shorter + _LEAST_LENGTH_GAP):
        return MISMATCH.format("lengths")
    left, right = (numbers_in(unescape(tokens)) for tokens in pair.tokens)
    # The Ethiopian calendar is 7 or 8 years behind, and its days differ too.
    years = {str(int(year) - gap) for year in left if len(year) == 4 for gap in (7, 8, -7, -8)}
    if left and right and right.isdisjoint(left | years):
        return MISMATCH.format("numbers")
    return None


def clean_pairs(
    pairs: Sequence[Pair], reading: Notes, languages: Languages, is_lexicon: bool = False
) -> tuple[list[Pair], Notes]:
    """The pairs to keep, some of them mended, and a note of each pair that is not as it was."""
    cleaner = _Cleaner(languages, Rules.of(languages, pairs), reading)
    kept = list(map(cleaner.untagged, pairs))
    if not is_lexicon:
        kept = cleaner.unnumbered(kept)
    kept = list(map(cleaner.unswapped, kept))
    # The verse aligner has weighed the words and lengths of verses, and a Bible may repeat itself.
    are_verses = bool(passage_in(pairs[0].id))
    if are_verses or is_lexicon:
        kept = cleaner.sound(kept, list(map(cleaner.fault, kept)))
    else:
        kept = cleaner.matching(kept)
    return kept if are_verses else list(cleaner.unrepeated(kept)), cleaner.trace


def clean_lines(
    lines: Sequence[Pair], languages: Languages, side: int, notes: list[Note]
) -> list[Pair]:
    """The same for monolingual text, which has only this side."""
    cleaner = _Cleaner(languages, Rules.of(languages, lines), Notes(), Notes(notes))
    kept = cleaner.unnumbered(list(map(cleaner.untagged, lines)))
    return cleaner.sound(kept, [cleaner.rules[side].fault(line.plain[side]) for line in kept])
