"""Learn the segmenter that ships with Tirgum, from its labels and the words of their sources."""

import typer
from label_sources import TrainingSplits, bible_words, tico_words

from tirgum.segment import learn_segmenter, save_segmenter
from tirgum.segment.store import BUNDLED_SEGMENTER


def main(training: TrainingSplits) -> None:
    words = [*bible_words(training), *tico_words()]
    save_segmenter(learn_segmenter({"method": "ranker"}, words), BUNDLED_SEGMENTER)


if __name__ == "__main__":
    typer.run(main)
