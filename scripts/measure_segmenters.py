"""Print the figures of docs/segmentation.md for the default affix stemmer and CRF."""

import time
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import typer

from tirgum.files import read_lines
from tirgum.segment import default_segmenter, learn_segmenter
from tirgum.segment.methods.crf import CrfSegmenter
from tirgum.segment.labels import BUNDLED_LABELS, read_labels
from tirgum.segment.marks import Analysis
from tirgum.segment.tags import to_tags


def cuts(analyses: Sequence[Analysis]) -> set[tuple[str, int]]:
    return {(one.word, cut) for one in analyses for cut in accumulate(map(len, one.pieces[:-1]))}


def agreement(guesses: Sequence[Analysis], labels: Sequence[Analysis]) -> str:
    pairs = list(zip(guesses, labels, strict=True))
    words = [guess == label for guess, label in pairs]
    roles = [guess == label for guess, label in pairs if guess.pieces[1:] == label.pieces[1:] != ()]
    tags = [
        ours == theirs
        for guess, label in pairs
        for ours, theirs in zip(to_tags(guess.pieces), to_tags(label.pieces), strict=True)
    ]
    found, wanted = cuts(guesses), cuts(labels)
    figures = {
        "words": sum(words) / len(words),
        "tags": sum(tags) / len(tags),
        "cut precision": len(found & wanted) / len(found),
        "cut recall": len(found & wanted) / len(wanted),
        "roles where the cuts are right": sum(roles) / len(roles),
    }
    return ", ".join(f"{name} {share:.1%}" for name, share in figures.items())


def main(dataset: Path = Path("results/data/verse"), folds: int = 5) -> None:
    splits = [read_lines(dataset / f"{split}.ti") for split in ("train", "tune", "test")]
    lines = [line for split in splits for line in split]
    tokens = " ".join(lines).split()
    print(f"whole words: {len(tokens)} tokens, {len(set(tokens))} types")
    stemmer = learn_segmenter({"method": "affix"}, splits[0])
    for segmenter in (stemmer, default_segmenter()):
        start = time.process_time()
        pieces = " ".join(map(segmenter.segment, lines)).split()
        print(
            f"{segmenter.method}: {time.process_time() - start:.1f} CPU s, {len(pieces)} tokens "
            f"({len(pieces) / len(tokens):.2f}×), {len(set(pieces))} types"
        )

    labels = read_labels(BUNDLED_LABELS)
    print("affix:", agreement([stemmer.analyse(label.word) for label in labels], labels))
    guesses = list(labels)
    for fold in range(folds):
        training = [label for number, label in enumerate(labels) if number % folds != fold]
        crf = CrfSegmenter.from_labels(
            training, CrfSegmenter.defaults["window"], CrfSegmenter.defaults["c"]
        )
        guesses[fold::folds] = [crf.analyse(label.word) for label in labels[fold::folds]]
    print("crf, held out:", agreement(guesses, labels))


if __name__ == "__main__":
    typer.run(main)
