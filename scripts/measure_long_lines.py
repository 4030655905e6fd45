"""CPU time and memory for one long line: python scripts/measure_long_lines.py MODEL TOKENS.en"""

import sys
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from tirgum.smt.decoder.decoder import Decoder
from tirgum.smt.store import read_model
from tirgum.support.files import read_lines
from tirgum.translator import Translator

LENGTHS = [250, 1000, 2000, 4000]


def cost(work: Callable[[list[str], int], object], line: str, nbest: int) -> str:
    start = time.process_time()
    work([line], nbest)
    seconds = time.process_time() - start
    tracemalloc.start()  # in a second run, because tracing is slow
    work([line], nbest)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return f"{seconds:.2f} s, {megabytes:.0f} MB"


def main(folder: Path, text: Path) -> None:
    decoder, tokens = Decoder(read_model(folder)), " ".join(read_lines(text)).split()
    commands: dict[str, Callable[[list[str], int], object]] = {
        "decode": lambda lines, nbest: list(decoder.translate_nbest(lines, nbest)),
        "translate": Translator.load(folder).translate_nbest,
    }
    texts = {"with": tokens, "without": list(filter(str.isalpha, tokens))}
    print("command", "punctuation", "n-best", *LENGTHS, sep=" | ")
    for name, work in commands.items():
        work(tokens[:1], 1)  # loads the kernels
        for marks, nbest in [("with", 1), ("without", 1), ("with", 10)]:
            lines = (" ".join(texts[marks][:length]) for length in LENGTHS)
            print(name, marks, nbest, *(cost(work, line, nbest) for line in lines), sep=" | ")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
