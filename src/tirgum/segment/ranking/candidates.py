"""Every way to read a word as known prefixes, any stem, then known suffixes."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable

from tirgum.segment.marks import Analysis

Chain = tuple[str, ...]  # affixes, in the word's order
Candidate = tuple[Chain, str, Chain]  # prefixes, stem, suffixes

MAX_CHAIN = 5  # affixes on one side, which bounds the candidates of any word


def fold(text: str) -> str:
    """Undo the softening of k and q after a vowel, which hides that two pieces are the same."""
    return text.replace("K", "k").replace("Q", "q")


def to_candidate(analysis: Analysis) -> Candidate:
    pieces = tuple(map(fold, analysis.pieces))
    return pieces[: analysis.stem], pieces[analysis.stem], pieces[analysis.stem + 1 :]


def spell(candidate: Candidate) -> str:
    prefixes, stem, suffixes = candidate
    return "".join((*prefixes, stem, *suffixes))


def to_analysis(candidate: Candidate, word: str) -> Analysis:
    """Cut the word, in its own spelling, where the candidate does."""
    prefixes, stem, suffixes = candidate
    pieces = []
    for piece in (*prefixes, stem, *suffixes):
        pieces.append(word[: len(piece)])
        word = word[len(piece) :]
    return Analysis(tuple(pieces), len(prefixes))


class _End:
    """The affixes of one end of a word. With a `step` of -1, words are read backwards."""

    def __init__(self, affixes: Iterable[str], step: int) -> None:
        counts = Counter(affixes)
        self.by_frequency = sorted(counts, key=lambda affix: (-counts[affix], affix))
        self._step = step
        self._by_letter: dict[str, list[tuple[str, str]]] = {}
        for affix in self.by_frequency:
            letters = affix[::step]
            self._by_letter.setdefault(letters[0], []).append((letters, affix))

    def chains(self, word: str, can_cut: Callable[[str, int], bool]) -> list[tuple[Chain, int]]:
        """Each run of affixes at this end, the empty one first, and the place where it stops."""
        forwards = self._step == 1
        text = word[:: self._step]
        found: list[tuple[Chain, int]] = [((), 0 if forwards else len(word))]
        for chain, place in found:  # grows as it is read
            if len(chain) == MAX_CHAIN:
                break
            done = place if forwards else len(word) - place
            for letters, affix in self._by_letter.get(text[done], ()):
                cut = place + self._step * len(affix)
                if text.startswith(letters, done) and 0 < cut < len(word) and can_cut(word, cut):
                    found.append(((*chain, affix) if forwards else (affix, *chain), cut))
        return found


class Affixes:
    """The prefixes and suffixes of labelled words."""

    def __init__(self, labels: Collection[Candidate], can_cut: Callable[[str, int], bool]) -> None:
        self.prefixes = _End((prefix for label in labels for prefix in label[0]), 1)
        self.suffixes = _End((suffix for label in labels for suffix in label[2]), -1)
        self._can_cut = can_cut

    def candidates(self, word: str) -> list[Candidate]:
        endings = self.suffixes.chains(word, self._can_cut)
        return [
            (prefixes, word[start:end], suffixes)
            for prefixes, start in self.prefixes.chains(word, self._can_cut)
            for suffixes, end in endings
            if start < end
        ]
