"""The unigram language model over pieces, trained by SentencePiece."""

from tirgum.segment.sentence_pieces import SentencePieces


class Unigrams(SentencePieces):
    method = "unigram"

    def group(self, letters: list[str]) -> list[str]:
        return self.likeliest_pieces(letters)


SEGMENTER = Unigrams
