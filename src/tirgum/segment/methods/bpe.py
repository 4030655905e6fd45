"""Byte-pair encoding, trained by SentencePiece."""

import math
from itertools import pairwise

from tirgum.segment.sentence_pieces import SentencePieces


class BytePairs(SentencePieces):
    method = "bpe"

    def group(self, letters: list[str]) -> list[str]:
        """Keep joining the pair that was learnt first, which has the highest score."""
        pieces = list(letters)
        score_of, never = self._scores.get, -math.inf
        scores = [score_of(left + right, never) for left, right in pairwise(pieces)]
        while (best := max(scores, default=never)) > never:
            at = scores.index(best)
            pieces[at] += pieces.pop(at + 1)
            del scores[at]
            if at:
                scores[at - 1] = score_of(pieces[at - 1] + pieces[at], never)
            if at < len(scores):
                scores[at] = score_of(pieces[at] + pieces[at + 1], never)
        return pieces


SEGMENTER = BytePairs
