"""Check that twins keep their meaning: python scripts/measure_meaning.py MODEL [work|report]

resources/twins.tsv has everyday sentences that a model wrote. The two of a row differ in one thing.
Change the system by the half `work`, and give figures from the half `report`.
resources/twin-words.tsv has model-labelled translations of their words: a pattern for the English,
and stems of which the Tigrinya must have one.
"""

import re
import sys
from collections.abc import Container, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from tirgum.bundle import RESOURCES
from tirgum.recipes.system import System
from tirgum.support.tsv import read_tsv
from tirgum.text.geez import geez_tokens
from tirgum.text.transliterate import consonants, to_latin
from tirgum.translator import RULES, Translator

# Written apart from the translator's own test, so that one does not vouch for the other.
NEGATOR = re.compile(r"(?<!\w)(?:[ኣአ]ይ|ዘይ|ከይ|የለ|የሎ|የብል|የብለ|የብሉ|የብላ|የብሎ)")
_SPIRANTS = str.maketrans("KQ", "kq")
_PREPOSITION = "(?:n|b|kb|nb|ms)?"


class Entry(NamedTuple):
    kind: str  # word, verb or name
    english: str
    tigrinya: str

    def uses(self, source: str) -> list[re.Match[str]]:
        return list(re.finditer(rf"\b(?:{self.english})\b", source, re.IGNORECASE))

    def is_rendered_by(self, word: str) -> bool:
        """A verb changes its vowels, and a name is spelt with various ones."""
        stems = [to_latin(stem).translate(_SPIRANTS) for stem in self.tigrinya.split()]
        word = to_latin(word).translate(_SPIRANTS)
        if self.kind == "word":
            return any(stem.removesuffix("I") in word for stem in stems)
        pattern = "|".join(map(consonants, stems))
        if self.kind == "verb":
            return bool(re.search(pattern, consonants(word)))
        return bool(re.fullmatch(f"{_PREPOSITION}(?:{pattern})", consonants(word)))


def checks(
    source: str, target: str, entries: list[Entry], known: Container[str]
) -> Iterator[tuple[str, str]]:
    """Each check that applies to the sentence, with the English words that fail it."""
    words = geez_tokens(target)
    found = {one for one in entries if any(map(one.is_rendered_by, words))}
    used = {one: uses[0][0] for one in entries if (uses := one.uses(source))}
    content = [one for one, word in used.items() if one.kind != "name" and word.lower() in known]
    yield "content words are kept", " ".join(used[one] for one in content if one not in found)
    if names := {one for one in used if one.kind == "name"}:
        wrong = names ^ {one for one in found if one.kind == "name"}
        yield "no name is added, lost or split", " ".join(sorted(one.english for one in wrong))
    if counted := re.findall(r"(\d+) (\w+)", source):
        following = {re.sub(r"^\D+", "", word): after for word, after in pairwise(words)}
        strayed = (
            noun
            for number, noun in counted
            if (after := following.get(number, "")) != noun
            and not any(one.uses(noun) and one.is_rendered_by(after) for one in entries)
        )
        yield "each number stays with its noun", " ".join(strayed)


def report(twins: pd.DataFrame, known: Container[str]) -> None:
    """`twins` has the translations too, as `one` and `other`."""
    entries = [Entry(*row) for row in read_tsv(RESOURCES / "twin-words.tsv").to_numpy()]
    results = []
    for source, target in zip(
        twins[["first", "second"]].stack(), twins[["one", "other"]].stack(), strict=True
    ):
        own = list(checks(source, target, entries, known))
        print(source, target, *(failed for _, failed in own), sep="\t")
        results += [(check, not failed) for check, failed in own]
    negated = twins[twins.difference == "negation"]
    kept = negated.other.str.contains(NEGATOR) & ~negated.one.str.contains(NEGATOR)
    results += [("only the negative twin has a negator", passed) for passed in kept]
    results += [("twins are translated differently", passed) for passed in twins.one != twins.other]
    print(pd.DataFrame(results).groupby(0)[1].agg(passed="sum", of="size").rename_axis(None))


def main(folder: str, half: str = "work") -> None:
    twins, system = read_tsv(RESOURCES / "twins.tsv"), System.load(Path(folder), rules=RULES)
    twins = twins[twins.half == half]
    one, other = map(Translator(system).translate, (twins["first"], twins.second))
    report(twins.assign(one=one, other=other), system.engine.table.translated_words())


if __name__ == "__main__":
    main(*sys.argv[1:])
