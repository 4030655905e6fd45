"""Rendering each of the source's content words, which a model on its own often drops.

A phrase pair can swallow a word that alignment missed, and MBR decoding leaves out a word on whose
form the candidates disagree. So both are told which stems translate each word.
"""

from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import compress

import numpy as np
from scipy.sparse import csr_array

from tirgum.hybrid.model import Components
from tirgum.hybrid.pieces import SPACE
from tirgum.segment.marks import is_stem
from tirgum.smt.decoder.alignment import WordAligner
from tirgum.smt.decoder.decoder import Batch
from tirgum.smt.decoder.options import NO_PHRASE
from tirgum.support.arrays import Array, encode, offsets_of, ranges, take_rows

# Of all tokens in the training sources, and in the table's targets. Commoner ones are grammar.
_SOURCE_FUNCTION_SHARE, _TARGET_FUNCTION_SHARE = 0.005, 0.002
# Chosen on tuning text. Translators often paraphrase a longer line, so its words count for less.
_LITERAL_TOKENS, _LONG_LINE_SHARE = 15, 0.5

Renderings = Mapping[str, float]  # target stems for one source word, each with a score up to 1


def is_short(line: str) -> bool:
    return len(line.split()) <= _LITERAL_TOKENS


def _commoner(share: float, words: Sequence[str], tokens: Array) -> set[str]:
    return set(compress(words, np.bincount(tokens) > share * len(tokens)))


@lru_cache(1 << 18)
def _stem_of(word: str) -> str:
    return max(filter(is_stem, word.replace(SPACE, " ").split()), key=len, default="")


def scores_of(words: Iterable[str], wanted: Sequence[Renderings]) -> csr_array:
    """[words, wanted]: how well each word, given as its morphemes, renders each source word."""
    stems, (own, _) = encode(_stem_of(word) or SPACE for word in words)
    numbers = {stem: number for number, stem in enumerate(stems)}
    found = [{numbers[stem]: one[stem] for stem in one if stem in numbers} for one in wanted]
    columns = np.array([number for one in found for number in one], int)
    scores = np.array([score for one in found for score in one.values()])
    offsets = offsets_of(list(map(len, found)))
    return csr_array((scores, columns, offsets), (len(found), len(stems))).T.tocsr()[own]


class Coverage:
    def __init__(
        self, components: Components, aligner: WordAligner, function_words: Container[str]
    ) -> None:
        """`function_words` are the source's, besides those that their frequency shows."""
        memory, table = components.memory, components.morphemes.table
        self._common = _commoner(_SOURCE_FUNCTION_SHARE, memory.source_words, memory.source_tokens)
        self._grammar = _commoner(_TARGET_FUNCTION_SHARE, table.target_words, table.target_tokens)
        self._aligner, self._function_words = aligner, function_words
        self._renderings = cache(self._look_up)

    def _look_up(self, word: str) -> Renderings:
        if word in self._common or word in self._function_words or not is_stem(word):
            return {}
        scores = self._aligner.translations(word)
        stems = {one: score for one, score in scores.items() if is_stem(one) and 0 < score < np.inf}
        best = max(stems.values(), default=0)
        return {
            stem: score / best
            for stem, score in stems.items()
            if stem not in self._grammar or score > best / 2
        }

    def wanted(self, line: str) -> list[Renderings]:
        share = 1 if is_short(line) else _LONG_LINE_SHARE
        found = filter(None, map(self._renderings, dict.fromkeys(line.split())))
        return [{stem: share * score for stem, score in one.items()} for one in found]

    def words_lost(self, lines: list[str], batch: Batch) -> Array:
        """By each phrase pair of the batch. A word with an unusual rendering is partly lost."""
        words, (tokens, _) = encode(lines)
        wanted, (phrase_at, firsts, targets, *_) = (
            list(map(self._renderings, words)),
            batch.candidates,
        )
        starts, lengths = np.nonzero(phrase_at != NO_PHRASE)
        phrases, uses = np.unique(phrase_at[starts, lengths], return_index=True)
        # A row for each content word of each phrase, and then for each pair of that phrase.
        places, offsets = ranges(starts[uses], lengths[uses] + 1)
        is_content = np.array(list(map(bool, wanted)), bool)[tokens[places]]
        phrases, sources = phrases.repeat(np.diff(offsets))[is_content], tokens[places][is_content]
        pairs, offsets = ranges(firsts[phrases], np.diff(firsts)[phrases])
        if not len(pairs):
            return np.zeros(firsts[-1])
        sources, (written, offsets) = sources.repeat(np.diff(offsets)), take_rows(targets, pairs)
        used, written = np.unique(written, return_inverse=True)
        table = scores_of((batch.words[number] for number in used), wanted)
        scores = np.maximum.reduceat(table[written, sources.repeat(np.diff(offsets))], offsets[:-1])
        return np.bincount(pairs, 1 - np.sqrt(scores), firsts[-1])
