"""Print the word types to label: from each source, half by frequency and half at random.

The random order is a seeded hash of each word, so a larger draw or a changed split keeps most of
the words that are already labelled.
"""

import hashlib
from collections.abc import Iterable
from itertools import islice

import typer
from label_sources import TrainingSplits, bible_words, tico_words


def at_random(words: Iterable[str], seed: int) -> list[str]:
    return sorted(words, key=lambda word: hashlib.sha256(f"{seed} {word}".encode()).digest())


def main(training: TrainingSplits, bible: int = 4100, tico: int = 1150, seed: int = 1) -> None:
    drawn: set[str] = set()
    for source, counts, size in (
        ("Bible", bible_words(training), bible),
        ("TICO-19", tico_words(), tico),
    ):
        orders = {"by frequency": list(counts), "at random": at_random(counts, seed)}
        for manner, order in orders.items():
            words = list(islice((word for word in order if word not in drawn), size // 2))
            drawn.update(words)
            print(f"# {source}, {manner}", *words, sep="\n")


if __name__ == "__main__":
    typer.run(main)
