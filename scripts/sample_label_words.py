"""Print the word types to label: from each source, half by frequency and half at random.

The random order is a seeded hash of each word, so a larger draw or a changed split keeps most of
the words that are already labelled.
"""

import hashlib
import xml.etree.ElementTree as ElementTree
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from tirgum.files import read_lines
from tirgum.segment.words import is_word
from tirgum.text.tigrinya import prepare_tigrinya

_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


def read_tico(archive: Path) -> Iterator[str]:
    with zipfile.ZipFile(archive) as files:
        root = ElementTree.fromstring(files.read(files.namelist()[0]))
    for variant in root.iter("tuv"):
        if variant.attrib[_LANGUAGE].startswith("ti"):
            yield prepare_tigrinya(variant.findtext("seg", ""))


def count_words(lines: Iterable[str]) -> Counter[str]:
    counts = Counter(token for line in lines for token in line.split())
    return Counter({token: count for token, count in counts.items() if is_word(token)})


def by_frequency(counts: Counter[str]) -> list[str]:
    return sorted(counts, key=lambda word: (-counts[word], word))


def at_random(words: Iterable[str], seed: int) -> list[str]:
    return sorted(words, key=lambda word: hashlib.sha256(f"{seed} {word}".encode()).digest())


def main(
    tico: Annotated[Path, typer.Argument(help="TICO-19's all.en-ti.tmx.zip.")],
    training: Annotated[
        list[Path], typer.Argument(help="Bible training splits; a word must stand in them all.")
    ],
    bible_words: int = 4100,
    tico_words: int = 1150,
    seed: int = 1,
) -> None:
    first, *others = (count_words(read_lines(path)) for path in training)
    bible = Counter({word: n for word, n in first.items() if all(word in one for one in others)})
    drawn: set[str] = set()
    for source, counts, size in (
        ("Bible", bible, bible_words),
        ("TICO-19", count_words(read_tico(tico)), tico_words),
    ):
        orders = {"by frequency": by_frequency(counts), "at random": at_random(counts, seed)}
        for manner, order in orders.items():
            words = list(islice((word for word in order if word not in drawn), size // 2))
            drawn.update(words)
            print(f"# {source}, {manner}", *words, sep="\n")


if __name__ == "__main__":
    typer.run(main)
