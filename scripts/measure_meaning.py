"""Check that twins keep their meaning: python scripts/measure_meaning.py MODEL [work|report]

resources/twins.tsv has everyday sentences that a model wrote. The two of a row differ in one thing.
Change the system by the half `work`, and give figures from the half `report`.
"""

import re
import sys

from tirgum.bundle import RESOURCES
from tirgum.support.tsv import read_tsv
from tirgum.translator import Translator

# Written apart from the translator's own test, so that one does not vouch for the other.
NEGATOR = re.compile(r"(?<!\w)(?:[ኣአ]ይ|ዘይ|ከይ|የለ|የሎ|የብል|የብለ|የብሉ|የብላ|የብሎ)")


def main(folder: str, half: str = "work") -> None:
    twins, translator = read_tsv(RESOURCES / "twins.tsv"), Translator.load(folder)
    twins = twins[twins.half == half]
    one, other = (translator.translate(twins[column]) for column in ("first", "second"))
    twins = twins.assign(one=one, other=other)
    print(twins.drop(columns="half").to_csv(sep="\t", index=False))

    negated = twins[twins.difference == "negation"]
    kept = negated.other.str.contains(NEGATOR) & ~negated.one.str.contains(NEGATOR)
    print(f"only the negative twin has a negator: {kept.sum()} of {len(kept)}")
    differ = (twins.one != twins.other).groupby(twins.difference).agg(["sum", "size"])
    for kind, count, size in differ.itertuples():
        print(f"twins that differ in {kind} get different translations: {count} of {size}")


if __name__ == "__main__":
    main(*sys.argv[1:])
