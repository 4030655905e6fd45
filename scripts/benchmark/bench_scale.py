"""The embedded engine on a made-up corpus that is ten times the Bible."""

import math
import random
from collections import Counter
from pathlib import Path

from measuring import TIRGUM, measure, reference_file, show

from tirgum.smt.store import read_model
from tirgum.support.files import read_lines, write_lines

TIMES = 10
BAND = 4  # words of nearly the same frequency, which trade places in a copy


def _enlarge(lines: list[str], times: int, seed: int) -> list[str]:
    """Copies with new rare words, as many as Heaps' law says, and with new n-grams."""
    counts = Counter(word for line in lines for word in line.split())
    in_half = len({word for line in lines[::2] for word in line.split()})
    exponent = math.log2(len(counts) / in_half)
    ranked, chance = [word for word, _ in counts.most_common()], random.Random(seed)
    enlarged = list(lines)
    for copy in range(1, times):
        old = len(ranked) - round(len(ranked) * ((copy + 1) ** exponent - copy**exponent))
        stand_ins = [
            word
            for start in range(0, old, BAND)
            for band in [ranked[start : min(start + BAND, old)]]
            for word in chance.sample(band, len(band))
        ] + [f"{word}{copy}" for word in ranked[old:]]
        renamed = dict(zip(ranked, stand_ins, strict=True))
        enlarged += (" ".join(map(renamed.__getitem__, line.split())) for line in lines)
    return enlarged


def scale(folder: Path) -> None:
    """Run `tirgum train` and `tirgum decode` on the reference split, and on ten times it."""
    work, rows = folder.resolve() / "scale", []
    tuning = reference_file("split/tune.en.gz"), reference_file("split/tune.base.gz")
    write_lines(work / "test", read_lines(reference_file("split/test.en.gz")))
    for times in (1, TIMES):
        for seed, side in enumerate(("en", "base")):
            lines = read_lines(reference_file(f"split/train.{side}.gz"))
            write_lines(work / side, _enlarge(lines, times, seed))
        command = [TIRGUM, "train", "--train", "en", "base", "--tune", *tuning, "--out", times]
        training = measure(command, work)
        decoding = measure([TIRGUM, "decode", "--model", times], work, work / "test")
        model = read_model(work / str(times))
        sizes = len(model.lm.words), len(model.lm.keys), len(model.table.translation)
        costs = [figure for u in (training, decoding) for figure in (u.wall, u.cpu, u.megabytes)]
        rows.append([*sizes, *costs])
    headers = ["Tigrinya words", "n-grams", "phrase pairs"]
    headers += [
        f"{part} {unit}" for part in ("train", "decode") for unit in ("wall s", "CPU s", "MB")
    ]
    show(
        ["", "the Bible", f"{TIMES} times it", "ratio"],
        (
            [name, f"{small:,.0f}", f"{large:,.0f}", f"{large / small:.1f}×"]
            for name, small, large in zip(headers, *rows, strict=True)
        ),
    )
