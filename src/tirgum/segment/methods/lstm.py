"""The segmentation paper's window LSTM, which reads a word from its start."""

from tirgum.segment.neural.network import WindowNetwork


class LstmSegmenter(WindowNetwork):
    method = "lstm"
    directions = 1


SEGMENTER = LstmSegmenter
