"""Cutting words into marked pieces (`zI* seber +e`), and joining them again."""

from tirgum.segment.marks import desegment
from tirgum.segment.methods import learn_segmenter
from tirgum.segment.segmenter import Segmenter
from tirgum.segment.store import default_segmenter, load_segmenter, save_segmenter

__all__ = [
    "Segmenter",
    "default_segmenter",
    "desegment",
    "learn_segmenter",
    "load_segmenter",
    "save_segmenter",
]
