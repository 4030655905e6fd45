import csv

from tirgum.corpus.pairs import Pair, write_pairs
from tirgum.corpus.trace import Notes
from tirgum.corpus.verses.passages import Place
from tirgum.smt.align.bitext import alignable_pairs
from tirgum.steps.corpus import Trained, trace
from tirgum.support.files import read_lines
from tirgum.text.language import ENGLISH, TIGRINYA


def test_the_trace_lists_exactly_the_pairs_that_alignment_leaves_out(tmp_path):
    sizes = [(1, 9), (1, 10), (12, 12), (13, 12), (12, 13), (10, 1)]
    pairs = [Pair(f"a:{n}", "e " * left, "t " * right) for n, (left, right) in enumerate(sizes, 1)]
    write_pairs(tmp_path / "train", (ENGLISH, TIGRINYA), pairs)
    ids, *sides = (tmp_path / f"train.{suffix}" for suffix in ("id", "en", "ti"))
    origins = {pair.id: [Place.line("a.tsv", n)] for n, pair in enumerate(pairs, 1)}
    Notes(origins=origins).save(tmp_path / "notes.json")

    trace(
        [tmp_path / "notes.json"],
        [Trained("verse", "stem", ids, sides)],
        12,
        tmp_path / "trace.tsv",
    )
    rows = list(csv.DictReader(read_lines(tmp_path / "trace.tsv"), delimiter="\t"))
    found = {row["line"]: "max_length" in row["reason"] for row in rows}
    assert found == {"2": False, "4": True, "5": True, "6": False}
    kept, _ = alignable_pairs([p.left for p in pairs], [p.right for p in pairs], 12)
    assert len(kept.source.rows.offsets) - 1 == len(pairs) - len(rows)
