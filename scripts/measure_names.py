"""Measure the spelling of names against those in training text: python scripts/measure_names.py

A name is a word that is capitalised inside sentences and never lowercase. Its spelling is the word
that alignment links to it most, if that is so in most of its uses. No spelling has a say in this,
so some pairs are translations or carry a prefix. The rules were written on the even half of the
names, and the odd half is reported. With a MODEL of the recipe best as an argument, the names are
spelt as that model would if it had never met them.
"""

import sys
import zlib
from collections import Counter, defaultdict
from itertools import pairwise
from pathlib import Path

from nltk import edit_distance

from tirgum.corpus.readers import read_units
from tirgum.corpus.sources import find_source
from tirgum.recipes.sides import Sides
from tirgum.smt.align.aligner import align
from tirgum.smt.align.bitext import Bitext
from tirgum.support.arrays import encode
from tirgum.text.english import english_tokens
from tirgum.text.geez import is_geez, normalise
from tirgum.text.name_speller import Names
from tirgum.text.names import spell_name
from tirgum.text.tokens import tokenise
from tirgum.text.transliterate import consonants, to_latin

SOURCES = ["tico19", "gatitos"]
LEAST_USES = 2


def name_pairs() -> dict[str, str]:
    units = [unit for name in SOURCES for unit in read_units(find_source(name), ["en", "ti"]).rows]
    english = [english_tokens(unit.left) for unit in units]
    tigrinya = [tokenise(normalise(unit.right)) for unit in units]
    lowercase = {word for words in english for word in words if word.islower()}
    inside = {word for words in english for word in words[1:] if word.istitle() and word.isalpha()}
    uses = Counter(word for words in english for word in words)

    sides = (encode(" ".join(words) for words in side) for side in (english, tigrinya))
    links = align(Bitext(*sides), seed=1, threads=1)
    linked: dict[str, Counter[str]] = defaultdict(Counter)
    for source, target, (start, end) in zip(
        english, tigrinya, pairwise(links.offsets), strict=True
    ):
        for left, right in links.items[start:end]:
            if source[left] in inside and source[left].lower() not in lowercase:
                linked[source[left]][target[right]] += 1
    return {
        name: word
        for name, words in sorted(linked.items())
        for word, count in words.most_common(1)
        if is_geez(word) and count >= LEAST_USES and count > uses[name] / 2
    }


def main(model: str | None = None) -> None:
    truths, met = name_pairs(), Sides.of_model(Path(model)).names.spellings if model else {}
    speller = Names({name: met[name] for name in sorted(met.keys() - map(str.lower, truths))})
    halves: list[list[tuple[str, str]]] = [[], []]
    for name, truth in truths.items():
        half, ours = zlib.crc32(name.encode()) % 2, spell_name(name, speller.spell) or name
        halves[half].append((ours, truth))
        if half == 0:
            print(name, truth, ours, file=sys.stderr)
    for label, pairs in zip(["even", "odd"], halves, strict=True):
        exact = sum(ours == truth for ours, truth in pairs) / len(pairs)
        close = sum(edit_distance(*pair) <= 1 for pair in pairs) / len(pairs)
        alike = sum(
            consonants(to_latin(ours)) == consonants(to_latin(truth)) for ours, truth in pairs
        ) / len(pairs)
        print(
            f"{label}: {len(pairs)} names, {exact:.0%} exact, {close:.0%} within one letter, "
            f"{alike:.0%} with the same consonants"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
