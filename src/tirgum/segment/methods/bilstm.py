"""The segmentation paper's window BiLSTM, which reads a word from both ends."""

from tirgum.segment.neural.network import WindowNetwork


class BilstmSegmenter(WindowNetwork):
    method = "bilstm"
    directions = 2


SEGMENTER = BilstmSegmenter
